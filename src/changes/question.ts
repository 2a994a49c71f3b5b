import { isCommitId, type PullRequest, type WorkflowEvent } from '../github/event.ts'

/** What to compare. */
export type Question =
  | { kind: 'unknown'; reason: string }
  | { kind: 'uncommitted' }
  | { kind: 'first-push'; head: string }
  | { kind: 'pull'; pull: PullRequest; checkedOut: string }
  | { kind: 'comment'; number: number; head: string | undefined }
  | Range

export interface Range {
  kind: 'range'
  base: string
  head: string
  /** The two commits themselves, and not the head and their merge base. */
  isDirect: boolean
  /** The user named the base, so it is an error if there is none. */
  isNamed?: boolean
  /** An empty difference means that the work has merged already, not that there was none. */
  mustDiffer?: boolean
  /** The pull request that copy-pr-bot copied to this branch, whose target is the better base. */
  copyOf?: number
}

export interface Asked {
  base: string
  ref: string
  hasToken: boolean
}

const PULL_EVENTS = ['pull_request', 'pull_request_target', 'pull_request_review', 'pull_request_review_comment']

const unknown = (reason: string): Question => ({ kind: 'unknown', reason })
const shortName = (ref: string): string => ref.replace(/^refs\/(heads|tags)\//, '')
const isNull = (id: string | undefined): boolean => /^0{40,}$/.test(id ?? '')

function named(base: string, head: string): Range {
  return { kind: 'range', base, head, isDirect: isCommitId(base), isNamed: true }
}

function ofPush({ ref: pushed, sha, payload }: WorkflowEvent, { base, ref }: Asked): Question {
  const { before, after, deleted, head_commit, repository } = payload
  if (deleted || isNull(after)) return unknown('the push deleted its ref')
  const isOwnRef = !ref || shortName(ref) === shortName(pushed)
  // `after` may be a tag object.
  const head = isOwnRef ? head_commit?.id || after || sha || 'HEAD' : ref
  const branch = shortName(ref || pushed)
  const defaultBranch = repository?.default_branch
  if (base && shortName(base) !== branch && base !== before && !isNull(base)) return named(base, head)
  if (!before) return unknown('the event does not say what was pushed, as under act')
  if (pushed.startsWith('refs/tags/') && isOwnRef) return unknown('a tag stands for the whole commit')
  if ((base || branch === defaultBranch) && !isNull(before) && !isNull(base)) {
    return isOwnRef || base === before
      ? { kind: 'range', base: before, head, isDirect: true }
      : unknown(`the push was not to ${branch}`)
  }
  if (!defaultBranch) return unknown('the event names no default branch')
  if (branch === defaultBranch) return { kind: 'first-push', head }
  const copyOf = Number(/^pull-request\/(\d+)$/.exec(branch)?.[1]) || undefined
  return { kind: 'range', base: `refs/heads/${defaultBranch}`, head, isDirect: false, copyOf }
}

/** Decides what an event's change is. Inputs that have no effect are named in `ignored`. */
export function questionOf(event: WorkflowEvent, asked: Asked): { question: Question; ignored: string[] } {
  const { name, payload, sha } = event
  const { base, ref, hasToken } = asked
  const answer = (question: Question, ...unused: ('base' | 'ref')[]) => ({
    question,
    ignored: unused.filter((input) => asked[input]),
  })
  if (base === 'HEAD') return answer({ kind: 'uncommitted' }, 'ref')
  if (PULL_EVENTS.includes(name) && payload.pull_request?.head?.sha) {
    const pull = payload.pull_request
    if (base && !hasToken) return answer(named(base, pull.head.sha), 'ref')
    return answer({ kind: 'pull', pull, checkedOut: sha }, 'base', 'ref')
  }
  if (name === 'issue_comment' && payload.issue?.pull_request) {
    return answer({ kind: 'comment', number: payload.issue.number, head: isCommitId(ref) ? ref : undefined }, 'base')
  }
  if (name === 'merge_group' && payload.merge_group) {
    // Not `base_sha`, which already holds the entries ahead of this one. They may never have been tested alone.
    const { base_ref, head_sha } = payload.merge_group
    if (base) return answer({ ...named(base, ref || head_sha), mustDiffer: true })
    return answer(
      base_ref
        ? { kind: 'range', base: base_ref, head: ref || head_sha, isDirect: false, mustDiffer: true }
        : unknown('the event names no target branch'),
    )
  }
  if (name === 'push') return answer(ofPush(event, asked))
  if (base && shortName(base) !== shortName(ref || event.ref) && !isNull(base))
    return answer({ ...named(base, ref || sha || 'HEAD'), mustDiffer: true })
  return answer(unknown(`a ${name || 'nameless'} event has no change of its own`))
}
