import { NOT_FOUND, paged } from '../answers.ts'
import { fileEntries } from '../file-entries.ts'

const MOST_FILES = 3000

export default function pulls(github) {
  const all = new Map()
  const side = (sha, ref, name) => ({ sha, ref, repo: name ? { full_name: name } : null })
  const state = {
    /**
     * Opens a pull request, or replaces it as a push would, and returns it as an event has it. `files` are names or the
     * API's entries; by default they come from the server's `origin`. `from` is the head's repository, or null.
     */
    set({ number = 7, head = 'a'.repeat(40), base = 'b'.repeat(40), files = undefined, ...more } = {}) {
      const { branch = 'feature', target = 'main', from = github.repository, ...rest } = more
      const entries = (files ?? (github.origin ? fileEntries(github.origin, base, head) : [])).map((file) =>
        typeof file === 'string' ? { filename: file, status: 'modified' } : file,
      )
      const pull = {
        ...{ number, state: 'open', user: { login: 'author', type: 'User' }, changed_files: entries.length },
        ...{ head: side(head, branch, from), base: side(base, target, github.repository), ...rest },
      }
      all.set(number, { pull, entries })
      return pull
    },
    get: (number) => all.get(Number(number))?.pull,
  }
  const found = (answer) => (request) => {
    const known = all.get(Number(request.params.number))
    return known ? answer(known, request) : NOT_FOUND
  }
  const routes = [
    ['GET /pulls/:number', 'pull-requests: read', found(({ pull }) => ({ body: pull }))],
    [
      'GET /pulls/:number/files',
      'pull-requests: read',
      found(({ entries }, request) => paged(request, entries.slice(0, MOST_FILES))),
    ],
  ]
  return { state, routes }
}
