import type { Place } from '../common/errors.ts'
import type { Collected } from './test-id.ts'

export const RESULT_VERSION = 1

export const OUTCOMES = [
  'passed',
  'failed',
  'error',
  'skipped',
  'xfailed',
  'xpassed',
  'flaky',
  'crashed',
  'timeout',
  'not_run',
] as const
export type Outcome = (typeof OUTCOMES)[number]

export const STATUSES = ['passed', 'failed', 'setup', 'infrastructure', 'timeout', 'cancelled', 'unfinished'] as const
export type Status = (typeof STATUSES)[number]

/** A test, a module skipped at import, a step or a notebook. */
export interface TestResult extends Place {
  id: string
  outcome: Outcome
  seconds: number
  attempts: number
  /** One line: the error, or the reason for a skip. For a flaky test, its first failure's. */
  message?: string
  details?: string
  properties?: [string, string][]
}

/** A cause of failure that is not one test's. */
export interface Problem extends Place {
  status: Exclude<Status, 'passed' | 'unfinished'>
  message: string
  details?: string
}

export interface DeviceReport {
  type: string
  /** Null where nothing counted them. */
  count: number | null
  names: string[]
  driver: string | null
  frameworks: { name: string; version: string; count: number }[]
}

/** The content of `result.json`. */
export interface RunResult {
  version: typeof RESULT_VERSION
  plan_id: string | null
  sha: string | null
  run_attempt: number
  flavor: string
  worker_group: number
  total_workers: number
  status: Status
  runner: string
  seconds: number
  device: DeviceReport | null
  collected: Collected | null
  problems: Problem[]
  warnings: string[]
  tests: TestResult[]
}

export function isFailure(outcome: Outcome): boolean {
  return outcome === 'failed' || outcome === 'error' || outcome === 'crashed' || outcome === 'timeout'
}

export function isPass(outcome: Outcome): boolean {
  return outcome === 'passed' || outcome === 'xpassed' || outcome === 'flaky'
}

export type Counts = Record<'passed' | 'failed' | 'skipped' | 'flaky' | 'not_run', number>

/** Each test is in exactly one count. */
export function countsOf(tests: readonly TestResult[]): Counts {
  const counts = { passed: 0, failed: 0, skipped: 0, flaky: 0, not_run: 0 }
  for (const { outcome } of tests) {
    if (outcome === 'flaky' || outcome === 'not_run') counts[outcome]++
    else if (isFailure(outcome)) counts.failed++
    else if (isPass(outcome)) counts.passed++
    else counts.skipped++
  }
  return counts
}

/** As in "1 failed, 40 passed, 2 skipped". */
export function tally(tests: readonly TestResult[]): string {
  const counts = new Map<Outcome, number>()
  for (const { outcome } of tests) counts.set(outcome, (counts.get(outcome) ?? 0) + 1)
  const parts = OUTCOMES.filter((outcome) => counts.has(outcome))
    .sort((a, b) => Number(isFailure(b)) - Number(isFailure(a)))
    .map((outcome) => `${counts.get(outcome)} ${outcome.replace('_', ' ')}`)
  return parts.join(', ') || 'no tests'
}

export interface Shard {
  flavor: string
  worker_group: number
  total_workers: number
}

export function shardName({ flavor, worker_group, total_workers }: Shard): string {
  return total_workers > 1 ? `${flavor} (${worker_group}/${total_workers})` : flavor
}
