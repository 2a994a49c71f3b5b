import type { Job } from '../context.ts'
import type { StartProcess } from './protocol.ts'
import { Session } from './session.ts'
import { type Claim, Worker } from './worker.ts'

/** Keeps one slot busy: a fresh process after every fault, and one for each retry. */
async function fill(session: Session, slot: number, start: StartProcess): Promise<void> {
  const { job, progress, retries } = session
  const { ledger } = job
  const claim: Claim = { tests: [], next: 0 }
  for (let isFirst = true; !session.isOver; isFirst = false) {
    const hasTests = !session.queue?.isEmpty || claim.next < claim.tests.length
    const retry = !hasTests || retries.comeFirst ? retries.take() : undefined
    if (retry !== undefined) {
      progress.say(slot, `Retrying ${ledger.tests[retry]?.id} in a fresh process.`)
      await new Worker(session, slot, { tests: [retry], next: 0 }, true).run(start)
    } else if (hasTests) {
      if (!isFirst) progress.say(slot, 'Going on in a fresh process.')
      await new Worker(session, slot, claim, false).run(start)
    } else return
  }
}

/** Runs this shard's tests in `slots` processes at a time, and leaves one outcome for each in the ledger. */
export async function supervise(job: Job, slots: number, start: StartProcess): Promise<Session> {
  const session = new Session(job, slots)
  await Promise.all(Array.from({ length: slots }, (_, slot) => fill(session, slot, start)))
  session.retries.close()
  return session
}
