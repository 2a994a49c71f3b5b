import type { Clock } from '../common/clock.ts'
import type { Log } from '../common/log.ts'
import type { Weigh } from '../history/weights.ts'
import type { Shard } from '../results/model.ts'
import type { Lease } from '../runtime/lease.ts'
import type { Environment } from '../runtime/runtime.ts'
import type { Settings } from '../settings/flavor.ts'

/** What to run. */
export interface Job {
  settings: Settings
  shard: Shard
  isScheduledRun: boolean
  weigh?: Weigh
  planId?: string
}

/** Where it is run from: a step of a workflow, or a terminal. */
export interface Caller {
  workspace: string
  env: Environment
  /** Where results folders are made. */
  temp: string
  runner: string
  runAttempt: number
  /** Whether the workflow's job has a `container:`. */
  isInJobContainer: boolean
  log: Log
  clock: Clock
  cancelled: AbortSignal
  /** Keeps what is still to clean up, in case this process is killed. */
  remember(lease: Lease | undefined): void
  /** Says at the start where the results will be, so that those of a killed run are uploaded too. */
  announceResults?(folder: string, artifactName: string): void
}
