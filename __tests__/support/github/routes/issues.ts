import { invalid, NOT_FOUND, paged } from '../answers.ts'

const MOST_CHARACTERS = 65_536

export default function issues(github) {
  const [all, labels] = [[], new Set()]
  const state = {
    all,
    add(fields) {
      all.push({ number: 100 + all.length, state: 'open', labels: [], user: github.comments.self, ...fields })
      return all.at(-1)
    },
    open: () => all.filter((issue) => issue.state === 'open'),
  }
  const bounded = (answer) => (request) =>
    request.body.body?.length > MOST_CHARACTERS ? invalid({ resource: 'Issue', code: 'custom' }) : answer(request)

  function list(request) {
    const { state: wanted = 'open', labels: label } = request.query
    const isWanted = (issue) => ['all', issue.state].includes(wanted) && (!label || issue.labels.includes(label))
    return paged(request, all.filter(isWanted).reverse())
  }
  // A workflow's token may not push, so a label that does not exist yet is dropped.
  const create = ({ body }) => ({
    status: 201,
    body: state.add({ ...body, labels: body.labels.filter((name) => labels.has(name)) }),
  })
  function update({ params, body }) {
    const issue = all.find(({ number }) => number === Number(params.number))
    return issue ? { body: Object.assign(issue, body) } : NOT_FOUND
  }
  function addLabel({ body }) {
    if (labels.has(body.name)) return invalid({ resource: 'Label', code: 'already_exists', field: 'name' })
    labels.add(body.name)
    return { status: 201, body }
  }
  const routes = [
    ['GET /issues', 'issues: read', list],
    ['POST /issues', 'issues: write', bounded(create)],
    ['PATCH /issues/:number', 'issues: write', bounded(update)],
    ['POST /labels', 'issues: write', addLabel],
  ]
  return { state, routes }
}
