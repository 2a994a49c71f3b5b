import { spawnSync } from 'node:child_process'
import { NOT_FOUND, refusal } from '../answers.ts'
import { fileEntries } from '../file-entries.ts'

const MOST_FILES = 300

export default function compare(github) {
  const git = (...args) => spawnSync('git', args, { cwd: github.origin, encoding: 'utf8' }).stdout.trim()
  const commitOf = (name) => github.origin && git('rev-parse', '--verify', '--quiet', `${name}^{commit}`)

  function comparison({ params, query }) {
    const [base, head] = [commitOf(params.base), commitOf(params.head)]
    if (!base || !head) return NOT_FOUND
    const fork = git('merge-base', base, head)
    if (!fork) return refusal(404, `No common ancestor between ${params.base} and ${params.head}.`)
    const status = base === head ? 'identical' : fork === base ? 'ahead' : fork === head ? 'behind' : 'diverged'
    // Paging adds commits, never files.
    const files = Number(query.page) > 1 ? undefined : fileEntries(github.origin, base, head).slice(0, MOST_FILES)
    return { body: { status, merge_base_commit: { sha: fork }, files } }
  }

  return { routes: [['GET /compare/*base...*head', 'contents: read', comparison]] }
}
