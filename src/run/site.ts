import type { Clock } from '../common/clock.ts'
import type { Log } from '../common/log.ts'
import type { Launch, Runtime } from '../runtime/runtime.ts'
import type { Settings } from '../settings/flavor.ts'
import type { Show } from '../suites/context.ts'

/** An open runtime, as the steps of a job use it. */
export interface Sandbox {
  settings: Settings
  runtime: Runtime
  /** Replaced as scripts export variables. */
  launch: Launch
  workspace: string
  runner: string
  log: Log
  clock: Clock
  signal: AbortSignal
  show: Show
}
