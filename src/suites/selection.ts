import { quoted } from '../common/wording.ts'
import { isForOtherTests } from '../history/weights.ts'
import { assignShards } from '../plan/split.ts'
import type { SplitBy } from '../results/test-id.ts'
import type { Attempt } from './attempts.ts'
import type { Job } from './context.ts'
import { warn } from './context.ts'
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
type Fate = 'run' | 'elsewhere' | { excusedBy: Attempt }

/** Gives each candidate one fate. Every shard sees the excused ones, and the first reports them. */
function fatesOf(candidates: readonly Candidate[], splitBy: SplitBy, { shard, weigh }: Job): Fate[] {
  const tests = candidates.filter(({ excuse }) => !excuse)
  const [ids, groups] = [tests.map(({ id }) => id), tests.map((test) => test.groups)]
  const shards = assignShards(ids, shard.total_workers, splitBy, weigh, groups).values()
  return candidates.map(({ excuse }) => {
    if ((excuse ? 0 : shards.next().value) !== shard.worker_group - 1) return 'elsewhere'
    return excuse ? { excusedBy: excuse } : 'run'
  })
}

export interface Selected<T> {
  candidate: T
  /** Its place among the candidates, and its line in the ledger. */
  at: number
  index: number
}

/** Opens the ledger with this shard's candidates, and returns those to run. */
export function selectTests<T extends Candidate>(
  candidates: readonly T[],
  splitBy: SplitBy,
  job: Job,
  retries: Retries,
): Selected<T>[] {
  const fates = fatesOf(candidates, splitBy, job)
  const ids = candidates.map(({ id }) => id)
  if (job.weights && isForOtherTests(job.weights, ids))
    warn(
      job,
      `The timings match almost none of these tests, so they balance nothing. Their ids must be as this run's, such as ${quoted(ids[0])}.`,
    )
  const own: Selected<T>[] = []
  for (const [at, candidate] of candidates.entries())
    if (fates[at] !== 'elsewhere') own.push({ candidate, at, index: own.length })
  job.ledger.open(
    ids,
    own.map(({ candidate }) => candidate.id),
  )
  for (const { at, index } of own) {
    const fate = fates[at]
    if (typeof fate === 'object') retries.record(index, fate.excusedBy)
  }
  return own.filter(({ at }) => fates[at] === 'run')
}
