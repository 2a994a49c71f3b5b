import { systemClock } from '../common/clock.ts'
import { release } from '../runtime/lease.ts'
import { LEASE_STATE } from './lease-state.ts'
import type { Step } from './step.ts'

/** Removes a container that was kept, and whatever a killed run left. */
export async function post({ env, log }: Step): Promise<boolean> {
  const lease = env[`STATE_${LEASE_STATE}`]
  if (lease) await release(JSON.parse(lease), { env, log, clock: systemClock })
  return true
}
