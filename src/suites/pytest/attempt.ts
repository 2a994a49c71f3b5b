import { stickyError } from '../../devices/poison.ts'
import type { Attempt } from '../attempts.ts'
import type { Done, Phase, Raised, Report } from './protocol.ts'

interface Evidence {
  report: Report
  raised: Raised | undefined
}

// Any other outcome is a plugin's word for a round that it will repeat, such as `rerun`.
const VERDICTS = new Set(['passed', 'failed', 'skipped'])

/** Makes a skip a failure where `forbid_skips` matches its reason. */
export function judgeSkip(attempt: Attempt, forbidden: RegExp | undefined): Attempt {
  if (attempt.outcome !== 'skipped' || !forbidden?.test(attempt.message ?? '')) return attempt
  return {
    ...attempt,
    outcome: 'failed',
    message: `Skipped for a reason that forbid_skips matches: ${attempt.message}`,
    isFinal: true,
  }
}

/** Folds all that pytest says between a test's start and its end. */
export class OpenAttempt {
  phase: Phase = 'setup'
  /** A sticky device error, also one that xfail or a rerun hid. */
  poison: string | undefined
  /** Other tests' fixture that ended with this one. A retry would not meet it, and so proves nothing about it. */
  othersFixture: string | undefined
  #isBeyondRetry = false
  #raised: Raised | undefined
  #failure: Evidence | undefined
  #firstRerun: Evidence | undefined
  #verdict: Report | undefined
  #forbiddenSubtest: Report | undefined
  #rounds = 1
  readonly #forbidden: RegExp | undefined

  constructor(forbidden: RegExp | undefined) {
    this.#forbidden = forbidden
  }

  raised(event: Raised): void {
    this.#raised ??= event
    this.poison ??= stickyError(event.text)
  }

  report(report: Report): void {
    const evidence = { report, raised: this.#raised }
    this.#raised = undefined
    if (report.outcome === 'failed' && report.when === 'teardown' && this.othersFixture && !this.poison)
      this.#isBeyondRetry = true
    if (!VERDICTS.has(report.outcome)) {
      this.#firstRerun ??= evidence
      this.#verdict = undefined
      this.#rounds++
    } else if (report.outcome === 'failed') this.#failure ??= evidence
    else if (!report.isSubtest) this.#verdict ??= report
    else if (report.outcome === 'skipped' && this.#forbidden?.test(report.message ?? ''))
      this.#forbiddenSubtest ??= report
  }

  /** Whether pytest counts it as failed too. */
  get hasFailed(): boolean {
    return this.#failure !== undefined
  }

  /** A failure that came before the process died, which pytest will now never print. */
  get failureSoFar(): string | undefined {
    return this.#failure?.report.details
  }

  close({ seconds, properties }: Done): Attempt {
    const common = { seconds, properties, rounds: this.#rounds }
    const told = ({ report, raised }: Evidence): Partial<Attempt> => ({
      message: report.message,
      details: report.details,
      file: raised?.file,
      line: raised?.line ?? report.line ?? undefined,
    })
    // Any failed report counts: unittest reports a parent as passed after a failed subtest.
    if (this.#failure) {
      const outcome = this.#failure.report.when === 'call' ? 'failed' : 'error'
      return { ...common, ...told(this.#failure), outcome, isFinal: this.#isBeyondRetry }
    }
    const verdict = this.#forbiddenSubtest ?? this.#verdict
    if (verdict?.xfail !== undefined)
      return { ...common, outcome: verdict.outcome === 'passed' ? 'xpassed' : 'xfailed', message: verdict.xfail }
    if (verdict?.outcome === 'skipped') {
      const line = verdict.line ?? undefined
      return judgeSkip({ ...common, outcome: 'skipped', message: verdict.message, line }, this.#forbidden)
    }
    if (verdict?.outcome !== 'passed')
      return { ...common, outcome: 'not_run', message: 'pytest never called the test, as with --setup-only.' }
    return this.#firstRerun
      ? { ...common, ...told(this.#firstRerun), outcome: 'flaky' }
      : { ...common, outcome: 'passed' }
  }
}
