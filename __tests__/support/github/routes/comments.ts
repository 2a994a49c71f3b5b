import { FORBIDDEN, invalid, NOT_FOUND, paged } from '../answers.ts'

const MOST_CHARACTERS = 65_536

export default function comments(github) {
  const all = []
  let made = 0
  const state = {
    /** Whose token it is. */
    self: { login: 'github-actions[bot]', type: 'Bot' },
    /** Adds a comment, and returns it as an event has it. */
    add(number, body, login) {
      const user = { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' }
      const comment = { id: 5000 + made++, number: Number(number), body, user }
      all.push(comment)
      return comment
    },
    get: (id) => all.find((comment) => comment.id === Number(id)),
    on: (number) => all.filter((comment) => comment.number === Number(number)),
    /** The texts that the token has posted, oldest first. */
    replies: (number = 7) =>
      state
        .on(number)
        .filter(({ user }) => user.login === state.self.login)
        .map(({ body }) => body),
  }

  function create({ params, body }) {
    if (!body?.body?.trim() || body.body.length > MOST_CHARACTERS)
      return invalid({ resource: 'IssueComment', code: 'unprocessable', field: 'data' })
    return { status: 201, body: state.add(params.number, body.body, state.self.login) }
  }
  function edit({ params, body }) {
    const comment = state.get(params.id)
    if (body.body.length > MOST_CHARACTERS) return invalid({ resource: 'IssueComment', code: 'unprocessable' })
    return comment ? { body: Object.assign(comment, { body: body.body }) } : NOT_FOUND
  }
  function remove({ params }) {
    if (!state.get(params.id)) return NOT_FOUND
    all.splice(all.indexOf(state.get(params.id)), 1)
    return { status: 204 }
  }
  const list = (request) => paged(request, state.on(request.params.number))
  const onPull = (answer) => (request) => (github.pulls.get(request.params.number) ? answer(request) : NOT_FOUND)
  const routes = [
    ['GET /issues/:number/comments', 'pull-requests: read', onPull(list)],
    ['POST /issues/:number/comments', 'pull-requests: write', onPull(create)],
    ['PATCH /issues/comments/:id', 'pull-requests: write', edit],
    ['DELETE /issues/comments/:id', 'pull-requests: write', remove],
    ['GET //user', undefined, () => (state.self.type === 'Bot' ? FORBIDDEN : { body: state.self })],
  ]
  return { state, routes }
}
