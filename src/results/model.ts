import type { Cause, Place } from '../common/errors.ts'
import type { ProblemStatus } from '../common/problem-codes.ts'
import type { Outcome } from './outcomes.ts'
import type { Collected } from './test-id.ts'

export const RESULT_VERSION = 1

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
  /** The project added it during the run, so it is not among the collected tests. */
  added?: true
  /** With reuse: it is a module that was skipped at import, or that failed to be, and not a test. */
  is_module?: true
  /** Of a reused test: the run in which it last ran, and its outcome there. */
  since?: Since
  was?: Outcome
  /** It failed in a full run, and reuse would have left it out. */
  escaped?: true
  /** Of a failure that can be compared with another, which a crash or a timeout can't. */
  error_digest?: string
  /** Why its failure blocks nothing, or why it was skipped. */
  excused?: Excuse
  /** With reuse, of a failure: what differs from when it last passed. */
  since_pass?: SincePass
}

/** Each is named after the setting that grants it. */
export type Excuse = 'known_failures' | 'quarantine'

export interface SincePass {
  /** The functions and files of the repository that the test depends on. */
  changed: string[]
  /** Such as "package jax (0.8.1 → 0.8.2)". */
  environment?: string
}

export interface Installed {
  python: string | null
  packages: Record<string, string>
}

export interface RunEnvironment extends Installed {
  image: string | null
  image_id: string | null
}

export interface Since {
  sha: string | null
  /** The workflow run's id, or `terminal`. */
  run: string
  /** When that was created, in ISO form. */
  at: string
}

export interface EarlierPass {
  since: Since
  outcome: Outcome
  seconds: number
}

/** What reuse did for a shard, or in a full run what it would have done. */
export interface ReuseReport {
  is_active: boolean
  tests: number
  seconds: number
  /** Why the others ran, costliest first. */
  reasons: { reason: string; tests: number; seconds: number }[]
}

/** A cause of failure that is not one test's. */
export interface Problem extends Cause {
  status: ProblemStatus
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
  /** In ISO form. */
  started_at?: string
  environment?: RunEnvironment
  /** What runs this flavor in a terminal, with the inputs that this job had. */
  command?: string
  seconds: number
  device: DeviceReport | null
  collected: Collected | null
  problems: Problem[]
  warnings: string[]
  reuse?: ReuseReport
  tests: TestResult[]
}

export interface Shard {
  flavor: string
  worker_group: number
  total_workers: number
}

export function shardName({ flavor, worker_group, total_workers }: Shard): string {
  return total_workers > 1 ? `${flavor} (${worker_group}/${total_workers})` : flavor
}
