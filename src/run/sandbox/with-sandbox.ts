import { join } from 'node:path'
import { type Lease, release } from '../../runtime/lease.ts'
import { secretsOf } from '../../secrets/secrets.ts'
import type { Flavor } from '../../settings/flavor.ts'
import type { Caller } from '../job.ts'
import { shower } from '../show.ts'
import type { Sandbox } from '../site.ts'
import { openSandbox } from './open.ts'
import { prepare } from './scripts.ts'

/** Opens a flavor's place of work to look around in it. No device is checked, and no result is kept. */
export async function withSandbox<T>(
  { name, settings }: Flavor,
  caller: Caller,
  look: (sandbox: Sandbox) => Promise<T>,
): Promise<T> {
  const secrets = secretsOf(settings, caller)
  const show = shower(caller.log, secrets.redactor)
  const job = { settings, shard: { flavor: name, worker_group: 1, total_workers: 1 }, isScheduledRun: false }
  let lease: Lease | undefined
  const remember = (latest: Lease): void => {
    lease = latest
  }
  const resultsDir = join(caller.temp, 'none')
  try {
    const sandbox = await openSandbox({ job, caller, resultsDir, signal: caller.cancelled, show, remember })
    await prepare(sandbox, secrets)
    return await look(sandbox)
  } finally {
    if (lease) await release(lease, caller)
  }
}
