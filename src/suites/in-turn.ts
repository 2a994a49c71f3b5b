import { duration } from '../common/wording.ts'
import type { Attempt } from './attempts.ts'
import type { Job } from './context.ts'
import { Retries } from './retries.ts'
import { selectTests } from './selection.ts'

/** A step or a notebook. */
export interface Entry {
  id: string
  /** One go at it, in a process of its own. */
  run(): Promise<Omit<Attempt, 'seconds'>>
}

async function attempt(job: Job, retries: Retries, entry: Entry & { index: number }, title: string): Promise<void> {
  const { ledger, log, clock, signal } = job
  const started = clock.now()
  const ended = await log.group(ledger.clean(title), entry.run)
  const seconds = clock.now() - started
  // What we killed for a cancellation stays `not_run`: it has not failed.
  if (signal.aborted && ended.outcome !== 'passed') {
    const message = "It was running when the job's timeout_minutes passed."
    if (signal.reason === 'timeout')
      retries.record(entry.index, { ...ended, outcome: 'timeout', message, seconds, isFinal: true })
    return
  }
  const { id, outcome } = retries.record(entry.index, { ...ended, seconds })
  log.info(`${id}: ${outcome} in ${duration(seconds)}`)
}

/** Runs this shard's entries in their order. A retry comes at once, since a later entry may need what this one makes. */
export async function runInTurn(job: Job, entries: readonly Entry[]): Promise<void> {
  const retries = new Retries(job)
  for (const entry of selectTests(entries, 'test', job, retries)) {
    if (job.signal.aborted || retries.isAtMaxfail) break
    await attempt(job, retries, entry, entry.id)
    while (!job.signal.aborted && retries.take().length > 0) await attempt(job, retries, entry, `${entry.id} (retry)`)
  }
  retries.close()
}
