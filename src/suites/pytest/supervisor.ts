import { listed } from '../../common/wording.ts'
import type { Controller } from './controller.ts'
import type { StartProcess } from './protocol.ts'
import type { Session } from './session.ts'
import { Worker } from './worker.ts'

/** Keeps one slot busy: a fresh process after every fault, and one for each retry. */
async function fill(session: Session, slot: number, start: StartProcess, controller?: Controller): Promise<void> {
  const { job, progress, retries } = session
  let left: number[] = []
  for (let isFirst = true; !session.isOver; isFirst = false) {
    const hasTests = !session.queue?.isEmpty || left.length > 0
    let retried = !hasTests || retries.comeFirst ? retries.take() : []
    if (retried.length === 0) {
      if (!hasTests) return
      if (!isFirst) progress.say(slot, 'Going on in a fresh process.')
      left = await new Worker(session, slot, left, false).run(start, controller)
    }
    while (retried.length > 0 && !session.isOver) {
      const ids = retried.map((index) => job.ledger.tests[index]?.id ?? '')
      progress.say(slot, `Retrying ${listed(ids, 1)} in a fresh process.`)
      retried = await new Worker(session, slot, retried, true).run(start, controller)
    }
  }
}

/** Runs this shard's tests in `slots` processes at a time. Whichever fails, it returns only once all have ended. */
export async function supervise(
  session: Session,
  slots: number,
  start: StartProcess,
  controller?: Controller,
): Promise<void> {
  session.slots = slots
  session.isShared = slots > 1 || controller !== undefined
  const errors: unknown[] = []
  const giveUp = (error: unknown): void => {
    errors.push(error)
    session.abandon()
  }
  await Promise.all(Array.from({ length: slots }, (_, slot) => fill(session, slot, start, controller).catch(giveUp)))
  if (errors.length > 0) throw errors[0]
}
