import type { Clock } from '../common/clock.ts'
import { UserError } from '../common/errors.ts'
import type { Log } from '../common/log.ts'
import type { Weigh, Weights } from '../history/weights.ts'
import type { ResultsFolder } from '../results/folder.ts'
import type { Shard } from '../results/model.ts'
import type { Lease } from '../runtime/lease.ts'
import type { Environment, Launch, Runtime } from '../runtime/runtime.ts'
import type { Secrets } from '../secrets/secrets.ts'
import type { Settings } from '../settings/flavor.ts'
import type { StoreContext } from '../store/store.ts'
import type { PendingUpload } from '../store/upload.ts'
import type { Ledger } from './ledger.ts'

/** Shows a program's output live, with a prefix on each line if given, and passes on what it showed. */
export type Show = (stream: AsyncIterable<Buffer>, prefix?: string) => AsyncIterable<Buffer>

export type Interruption = 'timeout' | 'cancelled'

/** Who started us: a step of a workflow, or a terminal. */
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
  storeContext: StoreContext
  /** Keeps what is still to upload, in case this process is killed. */
  rememberUpload?(pending: PendingUpload): void
  /** Says at the start where the results will be, so that those of a killed run are uploaded too. */
  announceResults?(folder: string, artifactName: string): void
}

/** One shard of one flavor, under way. */
export interface Job extends Caller {
  settings: Settings
  shard: Shard
  isScheduledRun: boolean
  weights: Weights | undefined
  weigh: Weigh | undefined
  /** The same in every shard of a run. */
  seed: number
  ledger: Ledger
  secrets: Secrets
  show: Show
  /** Aborts with an `Interruption`. */
  signal: AbortSignal
  results: Pick<ResultsFolder, 'path' | 'files'>
}

/** A job with somewhere to run commands, in place or in a container. */
export interface Sandbox extends Job {
  runtime: Runtime
  /** Replaced as scripts export variables. */
  launch: Launch
  /** The devices that the job was given, once a probe has told. */
  deviceIds?: string[]
}

export function warn({ ledger, log }: Job, message: string): void {
  const clean = ledger.clean(message)
  if (ledger.warnings.includes(clean)) return
  ledger.warnings.push(clean)
  log.warning(clean)
}

/** `outage` is a clause, such as "the container was paused". */
export function brokenDuringJob({ runner }: Job, outage: string): UserError {
  const message = `On the runner ${runner}, ${outage} during the job. Check its memory, its disks and its engine.`
  return new UserError('runner-broken', message)
}
