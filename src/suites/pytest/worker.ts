import { onAbort } from '../../common/clock.ts'
import type { Attempt } from '../attempts.ts'
import { OpenAttempt } from './attempt.ts'
import { type ProcessState, settle } from './ending.ts'
import type { Done, Event, PytestProcess, StartProcess, Uncollected } from './protocol.ts'
import type { Session } from './session.ts'

// A round trip for each test would slow quick tests; a longer list would be sent again after every failure.
const BATCH = 200
// Importing a framework takes long whatever the tests' own limit is.
const LEAST_SECONDS_OUTSIDE_TESTS = 120
// For a process that has reported its status: within pytest's last hooks, and after them.
const EXIT_GRACE_SECONDS = { inHooks: 15, afterHooks: 5 }
// Clean-up often waits for ever on a poisoned device, as when it ends a collective.
const POISONED_SECONDS = 30

/** The tests that a slot has taken and not started. They outlive its process. */
export interface Claim {
  tests: number[]
  next: number
}

/** One pytest process, from its start to its end. */
export class Worker {
  readonly #session: Session
  readonly #claim: Claim
  readonly #state: ProcessState
  readonly #uncollected: Uncollected[] = []
  #process: PytestProcess | undefined
  #numbering: ((index: number) => number) | undefined
  #cancelTimer: (() => void) | undefined

  constructor(session: Session, slot: number, claim: Claim, isRetry: boolean) {
    this.#session = session
    this.#claim = claim
    this.#state = {
      slot,
      isRetry,
      hasCollected: false,
      wasDismissed: false,
      isTearingDown: false,
      hadFailure: false,
      unprinted: [],
    }
  }

  async run(start: StartProcess): Promise<void> {
    const process = start(this.#state.slot, (event) => this.#handle(event))
    this.#process = process
    this.#allowOutsideTests()
    const stopListening = onAbort(this.#session.job.signal, () => this.#kill('interruption'))
    const ending = await process.ended
    stopListening()
    this.#cancelTimer?.()
    this.#process = undefined
    settle(this.#session, this.#state, ending)
  }

  #handle(event: Event): void {
    const state = this.#state
    if (!this.#process) return
    // Once a test is found guilty of a hang, nothing that slips out before the kill may change the story.
    if (state.killedFor === 'limit' && event.type !== 'exit') return
    if (event.type === 'start') this.#begin()
    else if (event.type === 'phase' && state.running) state.running.attempt.phase = event.phase
    else if (event.type === 'phase') state.isTearingDown = true
    else if (event.type === 'ending' && state.running) state.running.attempt.othersFixture = event.fixture
    else if (event.type === 'limit') this.#limitTest(event.seconds)
    else if (event.type === 'raised') state.running?.attempt.raised(event)
    else if (event.type === 'report') state.running?.attempt.report(event)
    else if (event.type === 'done') this.#end(event)
    else if (event.type === 'idle') this.#command()
    else this.#handleOutsideTests(event)
  }

  #handleOutsideTests(event: Event): void {
    const state = this.#state
    const session = this.#session
    if (event.type === 'collecting') state.collecting = event.id
    else if (event.type === 'uncollected') this.#uncollected.push(event)
    else if (event.type === 'processes') session.wantedProcesses = event.count
    else if (event.type === 'unfit') state.unfit = event.reason
    else if (event.type === 'interrupted') state.interrupted ??= event
    else if (event.type === 'exit') state.exit = event
    else if (event.type === 'collected') {
      state.hasCollected = true
      this.#numbering = session.admit(event, this.#uncollected)
      state.wasRefused = !this.#numbering || event.onlyCollects
    } else if (event.type === 'halted') {
      state.wasRefused = true
      session.halt({
        code: 'session-stopped',
        message: `A plugin stopped pytest: ${event.reason}. Mend that cause; the tests after it did not run.`,
      })
    } else if (event.type === 'teardown-failed' && state.lastTest !== undefined && !state.poison) {
      session.overturn(state.lastTest, { ...event, outcome: 'error', seconds: 0 })
    }
    if (event.type === 'collecting' || event.type === 'collected') this.#allowOutsideTests()
    if (event.type === 'finished') {
      state.finished = event
      this.#allow(event.isLast ? EXIT_GRACE_SECONDS.afterHooks : EXIT_GRACE_SECONDS.inHooks)
    }
  }

  #command(): void {
    const { queue, isOver, slots, retries } = this.#session
    const { slot, isRetry, poison } = this.#state
    const claim = this.#claim
    const number = this.#numbering
    const mayGoOn = number && queue && !isOver && !poison && (isRetry || !retries.comeFirst)
    if (mayGoOn && !isRetry && claim.next >= claim.tests.length)
      Object.assign(claim, { tests: queue.take(slot), next: 0 })
    // Another process may reach `maxfail` at any time.
    const size = slots > 1 && retries.maxfail > 0 ? 1 : BATCH
    const batch = mayGoOn ? claim.tests.slice(claim.next, claim.next + size) : []
    this.#state.wasDismissed = batch.length === 0
    this.#allowOutsideTests()
    if (!mayGoOn || batch.length === 0) {
      this.#process?.send({ run: [], successor: null, total: 0, before: 0 })
      return
    }
    const successor = claim.tests[claim.next + batch.length] ?? (isRetry ? undefined : queue.peek(slot))
    this.#process?.send({
      run: batch.map(number),
      successor: successor === undefined ? null : number(successor),
      total: claim.tests.length,
      before: claim.next,
    })
  }

  #begin(): void {
    const { job, forbiddenSkips } = this.#session
    const index = this.#claim.tests[this.#claim.next++]
    if (index === undefined) throw new Error('pytest started a test that it was not given')
    this.#state.running = { index, attempt: new OpenAttempt(forbiddenSkips), since: job.clock.now() }
    this.#state.isTearingDown = false
    this.#allow(job.settings.test_timeout_seconds)
  }

  /** Whichever comes first holds: pytest-timeout's limit, or what is left of ours. */
  #limitTest(seconds: number): void {
    const { running } = this.#state
    const { settings, clock } = this.#session.job
    if (!running) return
    const ours = settings.test_timeout_seconds
    const left = ours > 0 ? running.since + ours - clock.now() : Number.POSITIVE_INFINITY
    running.hasOwnLimit = seconds > 0 && seconds < left
    if (running.hasOwnLimit) this.#allow(seconds)
    else this.#allow(ours, Math.max(0, left))
  }

  #end(done: Done): void {
    const state = this.#state
    const session = this.#session
    if (!state.running) return
    const { index, attempt: open } = state.running
    const attempt: Attempt = open.close(done)
    state.running = undefined
    state.lastTest = index
    state.poison ??= open.poison
    session.record(index, attempt)
    session.noteHealth(open.poison !== undefined)
    const test = session.job.ledger.tests[index]
    if (test) session.progress.finished(state.slot, test, attempt, state.isRetry)
    if (open.hasFailed) {
      state.hadFailure = true
      state.unprinted.push(index)
    }
    this.#allowOutsideTests()
  }

  #allowOutsideTests(): void {
    const limit = this.#session.job.settings.test_timeout_seconds
    this.#allow(this.#state.poison ? POISONED_SECONDS : limit && Math.max(limit, LEAST_SECONDS_OUTSIDE_TESTS))
  }

  #allow(seconds: number, left = seconds): void {
    this.#cancelTimer?.()
    this.#state.allowed = seconds
    this.#cancelTimer = seconds > 0 ? this.#session.job.clock.after(left, () => this.#kill('limit')) : undefined
  }

  #kill(reason: 'limit' | 'interruption'): void {
    this.#state.killedFor ??= reason
    this.#process?.kill()
  }
}
