import { join } from 'node:path'
import { type Lease, release } from '../runtime/lease.ts'
import type { Flavor } from '../settings/flavor.ts'
import type { Host } from './job.ts'
import { openSite } from './open-runtime.ts'
import { prepare } from './scripts.ts'
import { secretsOf } from './secrets.ts'
import { shower } from './show.ts'
import type { Site } from './site.ts'

/** Opens a flavor's place of work to look around in it. No device is checked, and no result is kept. */
export async function visit<T>({ name, settings }: Flavor, host: Host, look: (site: Site) => Promise<T>): Promise<T> {
  const secrets = secretsOf(settings, host)
  const show = shower(host.log, secrets.redactor)
  const job = { settings, shard: { flavor: name, worker_group: 1, total_workers: 1 }, isScheduledRun: false }
  let lease: Lease | undefined
  const remember = (latest: Lease): void => {
    lease = latest
  }
  const resultsDir = join(host.temp, 'none')
  try {
    const site = await openSite({ job, host, resultsDir, signal: host.cancelled, show, remember })
    await prepare(site, secrets)
    return await look(site)
  } finally {
    if (lease) await release(lease, host)
  }
}
