import { duration } from '../common/wording.ts'
import { assignShards } from '../plan/split.ts'
import type { Work } from './context.ts'
import type { Attempt } from './ledger.ts'

/** A step or a notebook. */
export interface Entry {
  id: string
  /** One go at it, in a process of its own. */
  run(): Promise<Omit<Attempt, 'seconds'>>
}

async function attempt(
  { ledger, log, clock, signal }: Work,
  entry: Entry,
  index: number,
  title: string,
): Promise<void> {
  const started = clock.now()
  const ended = await log.group(ledger.clean(title), entry.run)
  const seconds = clock.now() - started
  // What we killed for a cancellation stays `not_run`: it has not failed.
  if (signal.aborted && ended.outcome !== 'passed') {
    const message = "It was running when the job's timeout_minutes passed."
    if (signal.reason === 'timeout')
      ledger.record(index, { ...ended, outcome: 'timeout', message, seconds, isFinal: true })
    return
  }
  const { id, outcome } = ledger.record(index, { ...ended, seconds })
  log.info(`${id}: ${outcome} in ${duration(seconds)}`)
}

/** Runs this shard's entries in their order. A retry comes at once, since a later entry may need what this one makes. */
export async function runInTurn(work: Work, entries: readonly Entry[]): Promise<void> {
  const { settings, shard, ledger, weigh, signal } = work
  const ids = entries.map(({ id }) => id)
  const shards = assignShards(ids, shard.total_workers, 'test', weigh)
  const own = entries.filter((_, index) => shards[index] === shard.worker_group - 1)
  ledger.maxfail = settings.maxfail ?? 0
  ledger.open(
    ids,
    own.map(({ id }) => id),
  )
  for (const [index, entry] of own.entries()) {
    if (signal.aborted || ledger.isAtMaxfail) return
    await attempt(work, entry, index, entry.id)
    while (!signal.aborted && ledger.takeRetry() !== undefined) await attempt(work, entry, index, `${entry.id} (retry)`)
  }
}
