import { join } from 'node:path'
import { withOneFraction } from '../devices/memory.ts'
import { type Lease, release } from '../runtime/lease.ts'
import type { Flavor } from '../settings/flavor.ts'
import { secretValues, workEnvironment } from './environment.ts'
import type { Host } from './job.ts'
import { openRuntime } from './open-runtime.ts'
import { installScript, runNamedScript } from './scripts.ts'
import { Secrets } from './secrets.ts'
import { shower } from './show.ts'
import type { Site } from './site.ts'

/** Opens a flavor's place of work to look around in it. No device is checked, and no result is kept. */
export async function visit<T>({ name, settings }: Flavor, host: Host, look: (site: Site) => Promise<T>): Promise<T> {
  const { workspace, runner, log, clock, cancelled: signal } = host
  const secrets = new Secrets(log)
  secrets.hide(secretValues(settings, host.env, settings.env))
  const show = shower(log, secrets.redactor)
  const job = { settings, shard: { flavor: name, worker_group: 1, total_workers: 1 }, isScheduledRun: false }
  let lease: Lease | undefined
  const remember = (latest: Lease): void => {
    lease = latest
  }
  try {
    const { runtime, cwd } = await openRuntime({
      job,
      host,
      resultsDir: join(host.temp, 'none'),
      signal,
      show,
      remember,
    })
    const launch = { cwd, env: withOneFraction(workEnvironment(settings, runtime.environment)) }
    const site: Site = { settings, runtime, launch, workspace, runner, log, clock, signal, show }
    const install = installScript(site)
    if (install) site.launch = await runNamedScript(site, 'install', install, secrets)
    for (const script of settings.setup) site.launch = await runNamedScript(site, 'setup', script, secrets)
    return await look(site)
  } finally {
    if (lease) await release(lease, host)
  }
}
