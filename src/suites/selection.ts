import { assignShards } from '../plan/split.ts'
import type { SplitBy } from '../results/test-id.ts'
import type { Attempt } from './attempts.ts'
import type { Job } from './context.ts'
import type { Retries } from './retries.ts'

/** Something that a suite found. */
export interface Candidate {
  id: string
  /** Tests that share one of these stay together. */
  groups?: string[]
  /** Why it can't run, as with a module that was skipped at import. */
  excuse?: Attempt
}

/** What becomes of a candidate in this shard. */
type Fate = { is: 'run' } | { is: 'elsewhere' } | { is: 'excused'; reason: Attempt }

/** Gives each candidate one fate. Every shard sees the excused ones, and the first reports them. */
function fatesOf(candidates: readonly Candidate[], splitBy: SplitBy, { shard, weigh }: Job): Fate[] {
  const tests = candidates.filter(({ excuse }) => !excuse)
  const [ids, groups] = [tests.map(({ id }) => id), tests.map((test) => test.groups)]
  const shards = assignShards(ids, shard.total_workers, splitBy, weigh, groups).values()
  return candidates.map(({ excuse }) => {
    if ((excuse ? 0 : shards.next().value) !== shard.worker_group - 1) return { is: 'elsewhere' }
    return excuse ? { is: 'excused', reason: excuse } : { is: 'run' }
  })
}

/** Opens the ledger with this shard's candidates. Returns those to run, each with its line and its place in the list. */
export function selectTests<T extends Candidate>(
  candidates: readonly T[],
  splitBy: SplitBy,
  job: Job,
  retries: Retries,
): (T & { index: number; at: number })[] {
  const fates = fatesOf(candidates, splitBy, job)
  const own = candidates
    .map((candidate, at) => ({ ...candidate, at }))
    .filter(({ at }) => fates[at]?.is !== 'elsewhere')
  job.ledger.open(
    candidates.map(({ id }) => id),
    own.map(({ id }) => id),
  )
  return own.flatMap((candidate, index) => {
    const fate = fates[candidate.at]
    if (fate?.is === 'excused') retries.record(index, fate.reason)
    return fate?.is === 'run' ? { ...candidate, index } : []
  })
}
