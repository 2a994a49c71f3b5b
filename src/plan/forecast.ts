import { isCpu } from '../devices/catalogue.ts'
import { type Estimate, estimatesIn } from '../history/estimate.ts'
import type { TimingSource } from '../history/timings.ts'
import { type Flavor, runsPytest, type Settings } from '../settings/flavor.ts'
import type { Sharded } from './matrix.ts'

/** A flavor with its shards counted, and what is expected of them. */
export interface Forecast extends Sharded {
  estimate: Estimate | undefined
  /** Of the slowest shard's tests. Undefined without history. */
  seconds: number | undefined
}

/** How many tests run at once. Where the settings leave that to the runner or the project, it is as last seen. */
function parallelismOf(settings: Settings, seen = 1): number {
  const { processes, devices_per_process: each = 1, device_count: devices, device_type } = settings
  if (!runsPytest(settings)) return 1
  if (typeof processes === 'number') return processes
  if (processes === undefined || devices === undefined || isCpu(device_type)) return seen
  return each === 'all' ? 1 : Math.max(1, Math.floor(devices / each))
}

/** Shards beyond those that bring the others down to the longest unit would sit idle. */
function shardsFor({ target_minutes, max_workers, steps }: Settings, seconds: number, longest: number): number {
  // Less a hair, since a sum of fractions may pass an exact multiple.
  const needed = Math.ceil(seconds / Math.max(target_minutes * 60, longest) - 1e-9)
  return Math.min(max_workers, steps?.length ?? max_workers, Math.max(1, needed || 1))
}

export function forecaster(timings: TimingSource, isScheduledRun: boolean): (flavor: Flavor) => Forecast {
  const estimateOf = estimatesIn(timings, isScheduledRun)
  return (flavor) => {
    const { settings } = flavor
    const estimate = estimateOf(flavor)
    const seconds = (estimate?.seconds ?? 0) / parallelismOf(settings, estimate?.parallelism)
    const shards =
      settings.total_workers === 'auto' ? shardsFor(settings, seconds, estimate?.longest ?? 0) : settings.total_workers
    return { flavor, shards, estimate, seconds: estimate && Math.max(seconds / shards, estimate.longest) }
  }
}
