import type { Cause } from '../../common/errors.ts'
import { duration } from '../../common/wording.ts'
import type { Attempt } from '../attempts.ts'
import { warn } from '../context.ts'
import type { OpenAttempt } from './attempt.ts'
import { endOfLog, howItEnded, lastWords, lineIn, startupError } from './evidence.ts'
import type { Described, Ending, Exit } from './protocol.ts'
import type { Session } from './session.ts'

/** What is known of a process. */
export interface ProcessState {
  slot: number
  isRetry: boolean
  unfit?: string
  /** The file that it last began to collect. */
  collecting?: string
  hasCollected: boolean
  /** The session has already said why this process could not go on. */
  wasRefused?: boolean
  running?: { index: number; attempt: OpenAttempt; since: number; hasOwnLimit?: boolean }
  lastTest?: number
  /** Ending fixtures between two tests. */
  isTearingDown: boolean
  /** Told that there is no more work. */
  wasDismissed: boolean
  hadFailure: boolean
  /** Failures that pytest prints only if it reaches its summary. */
  unprinted: number[]
  poison?: string
  interrupted?: Described
  finished?: { status: number | null }
  /** The seconds that its present activity may take. */
  allowed?: number
  killedFor?: 'limit' | 'interruption'
  exit?: Exit
}

const EXIT = { passed: 0, testsFailed: 1, nothingCollected: 5 }

function startupProblem({ job, project }: Session, state: ProcessState, ending: Ending): Cause {
  const { python } = job.settings
  const { exit, collecting, interrupted } = state
  const setup = (message: string, details?: string): Cause => ({ code: 'pytest-did-not-start', message, details })
  if (state.unfit)
    return setup(`${state.unfit}. Install Python 3.9+ and pytest 7+ in the image or with install, or set python.`)
  if (!exit && (ending.code === 127 || ending.code === 126))
    return setup(`Python was not found as "${python}". Install it, or set python to the interpreter's command.`)
  const doing = collecting ? `while collecting ${collecting}` : 'while starting'
  if (state.killedFor)
    return setup(
      `pytest hung for ${duration(state.allowed ?? 0)} ${doing}. Look at what runs on import.`,
      lastWords(exit),
    )
  if (!exit && !project)
    return setup(`"${python}" failed: ${startupError(ending.logTail)}. Check the python setting.`, endOfLog(ending))
  if (exit?.code && !interrupted && (state.finished || !collecting)) {
    return setup(
      `pytest could not start: ${startupError(ending.logTail)}. Check pytest_args, the pytest configuration and conftest.py.`,
      endOfLog(ending),
    )
  }
  const words = lastWords(exit, interrupted) || endOfLog(ending)
  return setup(
    `pytest ${howItEnded(exit, interrupted, ending)} ${doing}, before any test ran. Look at what runs on import and in conftest.py.`,
    words,
  )
}

/** What happened to the test that was under way, or whose fixtures were being ended. */
function fault(session: Session, state: ProcessState, ending: Ending, index: number): Attempt {
  const { clock, signal } = session.job
  const { running, exit, interrupted, killedFor } = state
  const phase = running?.attempt.phase ?? 'teardown'
  const fixture = running?.attempt.othersFixture
  const own = phase === 'call' ? 'during the test' : `during the test's ${phase}`
  const during = fixture ? `${own}, which also ends other tests' fixture "${fixture}"` : own
  const words =
    lastWords(exit, interrupted) || (killedFor ? 'No stack: every thread blocked the signal that asks for one.' : '')
  const details = [running?.attempt.failureSoFar, words].filter(Boolean).join('\n\n')
  const common = {
    seconds: running ? clock.now() - running.since : 0,
    details,
    isFinal: fixture !== undefined && !running?.attempt.poison,
    line: lineIn(words, session.idOf(index)),
  }
  if (killedFor === 'limit')
    return {
      ...common,
      outcome: 'timeout',
      message: `No end after ${duration(state.allowed ?? 0)} (${running?.hasOwnLimit ? 'pytest-timeout' : 'test_timeout_seconds'}), ${during}`,
    }
  if (!killedFor)
    return { ...common, outcome: 'crashed', message: `pytest ${howItEnded(exit, interrupted, ending)} ${during}` }
  return signal.reason === 'timeout'
    ? { ...common, outcome: 'timeout', message: "Still running at the job's timeout_minutes", isFinal: true }
    : { ...common, outcome: 'not_run', message: 'The job was cancelled during this test' }
}

/** Judges a process that had reported all its tests. Their results stand, whatever happens to the job. */
function exitProblem(session: Session, state: ProcessState, ending: Ending): string | undefined {
  const { exit, finished, killedFor, interrupted } = state
  if (killedFor && !finished)
    return `pytest hung for ${duration(state.allowed ?? 0)} after its last test. Look at the session's fixtures and hooks.`
  if (!finished || interrupted || (exit?.signal && !killedFor) || !exit) {
    return `pytest ${howItEnded(exit, interrupted, ending)} after its last test. Look at the session's fixtures and what runs at exit.`
  }
  if (killedFor) {
    warn(
      session.job,
      'pytest hung at exit, after all its results, and was killed. Look for a thread or process that a test leaves running.',
    )
    session.job.log.info(session.job.ledger.clean(lastWords(exit)))
  }
  // An atexit handler may replace the status, either way.
  const isExplained = (code: number | null): boolean =>
    code === EXIT.passed ||
    (code === EXIT.nothingCollected && state.lastTest === undefined) ||
    (code === EXIT.testsFailed && (state.hadFailure || !!session.project?.toleratesErrors))
  const odd = [finished.status, ...(killedFor ? [] : [exit.code])].find((code) => !isExplained(code))
  return odd === undefined
    ? undefined
    : `pytest exited with code ${odd}, which no test explains. See the end of its output for the plugin or warning that did it.`
}

/** A process that gave up early and then hung at exit is judged by why it gave up. */
function withoutLateHang(state: ProcessState): ProcessState {
  const { finished, exit, killedFor, wasDismissed, interrupted } = state
  if (!finished || killedFor !== 'limit' || (wasDismissed && !interrupted)) return state
  return { ...state, killedFor: undefined, exit: exit && { ...exit, code: finished.status, signal: null, stacks: '' } }
}

/** Accounts for a process that has ended: exit code 0 proves nothing. */
export function settle(session: Session, seen: ProcessState, ending: Ending): void {
  const state = withoutLateHang(seen)
  const { ledger } = session.job
  const { running, lastTest, finished } = state
  if (session.wantedProcesses !== undefined) return
  if (!finished) {
    session.lostProcesses++
    if (session.slots === 1)
      for (const index of state.unprinted) session.progress.traceback(session.idOf(index), ledger.tests[index] ?? {})
  }
  if (running) {
    const attempt = fault(session, state, ending, running.index)
    session.record(running.index, attempt)
    const test = ledger.tests[running.index]
    if (test) session.progress.finished(state.slot, test, attempt, state.isRetry)
    if (session.slots === 1 || attempt.outcome === 'not_run')
      session.progress.traceback(session.idOf(running.index), attempt)
    if (state.killedFor !== 'interruption') session.noteHealth(true)
  } else if (state.killedFor === 'interruption' || state.wasRefused) return
  else if (!state.hasCollected) {
    const problem = startupProblem(session, state, ending)
    const place =
      state.collecting && !finished
        ? session.placeOf(state.collecting, lineIn(problem.details ?? '', state.collecting))
        : {}
    session.halt({ ...problem, ...place })
  } else if (state.poison) {
    // How such a process ends says nothing new: its clean-up calls fail too.
    session.progress.say(state.slot, `The device error "${state.poison}" poisoned this process, so it was ended.`)
  } else if (state.wasDismissed && (finished || !state.isTearingDown)) {
    const message = exitProblem(session, state, ending)
    if (message)
      ledger.addProblem({
        code: 'session-failed',
        message,
        details: lastWords(state.exit, state.interrupted) || endOfLog(ending),
      })
  } else if (lastTest !== undefined) {
    session.overturn(lastTest, fault(session, state, ending, lastTest))
    session.noteHealth(true)
  } else {
    const how = state.killedFor ? 'hung' : howItEnded(state.exit, state.interrupted, ending)
    session.halt({
      code: 'session-stopped',
      message: `pytest ${how} before its first test. Look at the hooks in conftest.py.`,
      details: lastWords(state.exit, state.interrupted),
    })
  }
}
