import type { Shard } from './model.ts'

// A workflow with several plans puts the plan's id first.
const NAME = /^((?:\w+-)?accel-test-(.+)-(\d+)of(\d+))-attempt(\d+)$/

export interface ShardAttempt extends Shard {
  run_attempt: number
}

export function artifactName({ flavor, worker_group, total_workers, run_attempt }: ShardAttempt): string {
  const safe = flavor.replace(/[^\w.+[\]-]/g, '_').slice(0, 120)
  return `accel-test-${safe}-${worker_group}of${total_workers}-attempt${run_attempt}`
}

/** What a downloaded folder's name tells, if it is a run's artifact. All attempts of one job have the same `job`. */
export function readArtifactName(name: string): (ShardAttempt & { job: string }) | undefined {
  const [, job, flavor, group, total, attempt] = NAME.exec(name) ?? []
  if (!job || !flavor) return undefined
  return { job, flavor, worker_group: Number(group), total_workers: Number(total), run_attempt: Number(attempt) }
}
