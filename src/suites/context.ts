import type { Clock } from '../common/clock.ts'
import type { Log } from '../common/log.ts'
import type { Hardware } from '../devices/placement.ts'
import type { Weigh } from '../history/weights.ts'
import type { Shard } from '../results/model.ts'
import type { Launch, Runtime } from '../runtime/runtime.ts'
import type { Settings } from '../settings/flavor.ts'
import type { Ledger } from './ledger.ts'

/** Shows a program's output live, with a prefix on each line if given, and passes on what it showed. */
export type Show = (stream: AsyncIterable<Buffer>, prefix?: string) => AsyncIterable<Buffer>

/** What deciding needs: no part of it starts a process. */
export interface Work {
  settings: Settings
  shard: Shard
  weigh: Weigh | undefined
  workspace: string
  ledger: Ledger
  log: Log
  clock: Clock
  /** Aborts with an `Interruption`. */
  signal: AbortSignal
}

export type Interruption = 'timeout' | 'cancelled'

/** What a suite of any kind is given. */
export interface SuiteContext extends Work {
  isScheduledRun: boolean
  runtime: Runtime
  launch: Launch
  hardware: Hardware
  /** The same in every shard of a run. */
  seed: number
  show: Show
  /** The results' `files/`, which may not exist yet. */
  filesFolder: string
}

/** What looking for tests needs, without running any. */
export type Lookout = Pick<SuiteContext, 'settings' | 'runtime' | 'launch' | 'workspace' | 'clock' | 'signal'>

export function warn({ ledger, log }: Pick<Work, 'ledger' | 'log'>, message: string): void {
  const clean = ledger.clean(message)
  if (ledger.warnings.includes(clean)) return
  ledger.warnings.push(clean)
  log.warning(clean)
}
