import { invalid, paged, refusal } from '../answers.ts'

const STATES = ['pending', 'success', 'failure', 'error']
const MOST_DESCRIPTION = 140
const MOST_PER_CONTEXT = 1000

export default function statuses() {
  /** Newest first, superseded ones too. */
  const all = []
  const state = {
    all,
    add(sha, status) {
      all.unshift({ context: 'default', description: null, target_url: null, ...status, sha, id: all.length + 1 })
      return all[0]
    },
    history: (sha, context = 'accel-test') =>
      all.filter((status) => status.sha === sha && status.context.toLowerCase() === context.toLowerCase()),
    /** What branch protection sees. */
    latest: (sha, context?) => state.history(sha, context)[0],
  }

  function create({ params: { sha }, body }) {
    const refused = (field) => invalid({ resource: 'Status', code: 'custom', field })
    const description = body.description ?? ''
    if (!/^[0-9a-f]{40}$/.test(sha)) return refusal(422, `No commit found for SHA: ${sha}`)
    if (!STATES.includes(body.state)) return refused('state')
    if (description.length > MOST_DESCRIPTION || /[\u{10000}-\u{10ffff}]/u.test(description))
      return refused('description')
    if (state.history(sha, body.context).length >= MOST_PER_CONTEXT) return refused('context')
    return { status: 201, body: state.add(sha, body) }
  }
  const list = (request) =>
    paged(
      request,
      all.filter(({ sha }) => sha === request.params.sha),
    )
  const routes = [
    ['POST /statuses/:sha', 'statuses: write', create],
    ['GET /commits/:sha/statuses', 'statuses: read', list],
  ]
  return { state, routes }
}
