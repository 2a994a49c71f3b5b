export type Counts = Record<'passed' | 'failed' | 'skipped' | 'flaky' | 'reused' | 'not_run', number>

interface Meaning {
  /** A `pass` shows that the test ran. A `failure` or a `gap` makes the job and the gate red. */
  verdict: 'pass' | 'neutral' | 'failure' | 'gap'
  count: keyof Counts
  /** Its element in JUnit, and that element's type where it is not the outcome. */
  junit: [tag?: string, type?: string]
  /** A `rough` time is used only for want of another, since a test that failed may have stopped early. */
  timing: 'whole' | 'rough' | 'none'
}

/** What each outcome means, everywhere. */
export const MEANINGS = {
  passed: { verdict: 'pass', count: 'passed', junit: [], timing: 'whole' },
  failed: { verdict: 'failure', count: 'failed', junit: ['failure'], timing: 'rough' },
  error: { verdict: 'failure', count: 'failed', junit: ['error'], timing: 'rough' },
  skipped: { verdict: 'neutral', count: 'skipped', junit: ['skipped', 'pytest.skip'], timing: 'whole' },
  xfailed: { verdict: 'neutral', count: 'skipped', junit: ['skipped', 'pytest.xfail'], timing: 'whole' },
  xpassed: { verdict: 'pass', count: 'passed', junit: [], timing: 'whole' },
  flaky: { verdict: 'pass', count: 'flaky', junit: ['flakyFailure'], timing: 'rough' },
  reused: { verdict: 'neutral', count: 'reused', junit: ['skipped', 'reused'], timing: 'none' },
  crashed: { verdict: 'failure', count: 'failed', junit: ['error'], timing: 'none' },
  timeout: { verdict: 'failure', count: 'failed', junit: ['error'], timing: 'none' },
  not_run: { verdict: 'gap', count: 'not_run', junit: ['error'], timing: 'none' },
} satisfies Record<string, Meaning>

export type Outcome = keyof typeof MEANINGS
export const OUTCOMES = Object.keys(MEANINGS) as Outcome[]

export const isPass = (outcome: Outcome): boolean => MEANINGS[outcome].verdict === 'pass'
export const isFailure = (outcome: Outcome): boolean => MEANINGS[outcome].verdict === 'failure'
export const isGreen = (outcome: Outcome): boolean => isPass(outcome) || MEANINGS[outcome].verdict === 'neutral'

/** Whether it shows that the test has run and passed, now or earlier. */
export const hasPassed = ({ outcome, was }: { outcome: Outcome; was?: Outcome }): boolean =>
  isPass(outcome === 'reused' && was && was in MEANINGS ? was : outcome)

export function countsOf(tests: readonly { outcome: Outcome }[]): Counts {
  const counts = { passed: 0, failed: 0, skipped: 0, flaky: 0, reused: 0, not_run: 0 }
  for (const { outcome } of tests) counts[MEANINGS[outcome].count]++
  return counts
}

/** As in "1 failed, 40 passed, 2 skipped". */
export function tally(tests: readonly { outcome: Outcome }[]): string {
  const counts = new Map<Outcome, number>()
  for (const { outcome } of tests) counts.set(outcome, (counts.get(outcome) ?? 0) + 1)
  const parts = OUTCOMES.filter((outcome) => counts.has(outcome))
    .sort((a, b) => Number(isFailure(b)) - Number(isFailure(a)))
    .map((outcome) => `${counts.get(outcome)} ${outcome.replace('_', ' ')}`)
  return parts.join(', ') || 'no tests'
}

type Judged = { outcome: Outcome; was?: Outcome; excused?: string }

/** Whether it makes its job red. */
export const blocks = ({ outcome, excused }: Judged): boolean => !isGreen(outcome) && !(excused && isFailure(outcome))

/** Whether it shows that the flavor tests something. An excused error of a fixture does not, as its test never began. */
export const wasTried = (test: Judged): boolean =>
  hasPassed(test) || (isFailure(test.outcome) && !(test.excused && test.outcome === 'error'))
