import type { Clock } from '../ports/clock.ts'
import { messageOf } from '../ports/errors.ts'
import type { Log } from '../ports/log.ts'
import { type ContainerLease, releaseContainer } from './container.ts'
import { Engine } from './engine.ts'
import { type HostLease, releaseHost } from './host.ts'
import type { Environment } from './runtime.ts'

export type Lease = HostLease | ContainerLease

export interface Janitor {
  env: Environment
  clock: Clock
  log: Log
}

/** Cleans up after a job, and says whether nothing is left. It only ever warns: the tests have had their say. */
export async function release(lease: Lease, { env, clock, log }: Janitor, keepContainer = false): Promise<boolean> {
  try {
    if (lease.kind === 'container')
      return await releaseContainer(new Engine(lease.engine, env, clock), lease, log, keepContainer)
    await releaseHost(lease, clock)
    return true
  } catch (error) {
    log.warning(`Cleaning up failed: ${messageOf(error)}`)
    return false
  }
}
