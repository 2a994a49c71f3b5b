import { quote } from 'shlex'
import { flagOf, type Inputs, ROOT_INPUTS } from '../settings/inputs.ts'
import type { Job } from './job.ts'

// These say how the action was called, or what the job below says better.
const LEFT_OUT = new Set(['mode', 'flavor', 'results_dir', 'worker_group', 'total_workers', 'is_scheduled_run'])

/** The command that does the same job in a terminal. */
export function repeatCommand(
  inputs: Inputs,
  { shard, isScheduledRun }: Job,
  redact: (text: string) => string,
): string {
  const given = Object.keys(ROOT_INPUTS).flatMap((name) => {
    const value = LEFT_OUT.has(name) ? undefined : inputs[name]?.trimEnd()
    return value ? [flagOf(name), redact(value)] : []
  })
  const shards =
    shard.total_workers > 1
      ? ['--worker-group', String(shard.worker_group), '--total-workers', String(shard.total_workers)]
      : []
  return ['accel-test', 'run', shard.flavor, ...given, ...shards, ...(isScheduledRun ? ['--is-scheduled-run'] : [])]
    .map(quote)
    .join(' ')
}
