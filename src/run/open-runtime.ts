import { existsSync, realpathSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, isAbsolute, join, resolve } from 'node:path'
import { split } from 'shlex'
import { UserError } from '../ports/errors.ts'
import { openContainer } from '../runtime/container.ts'
import { findEngine } from '../runtime/engine.ts'
import { openHost } from '../runtime/host.ts'
import { ensureImage } from '../runtime/image.ts'
import type { Lease } from '../runtime/lease.ts'
import { newJobId } from '../runtime/marks.ts'
import { picksDevices, platformOf } from '../runtime/options.ts'
import type { Runtime } from '../runtime/runtime.ts'
import type { Settings } from '../settings/flavor.ts'
import { explainVariables, forwarded, inheritedInPlace, workEnvironment } from './environment.ts'
import type { Host } from './job.ts'

export interface Opened {
  runtime: Runtime
  cwd: string
}

/** act does not say whether a job has a `container:`. Its runner images have an engine's client, and test images don't. */
function isInActsJobContainer({ GITHUB_EVENT_PATH = '', PATH = '' }: Host['env']): boolean {
  const has = (client: string): boolean => PATH.split(delimiter).some((folder) => existsSync(join(folder, client)))
  return GITHUB_EVENT_PATH.startsWith('/var/run/act/') && !has('docker') && !has('podman')
}

/** The image to start, or undefined to run in place. */
function imageOf({ runtime, base_image }: Settings, isInJobContainer: boolean): string | undefined {
  if (runtime === 'host' || (runtime === 'auto' && isInJobContainer)) return undefined
  if (base_image || runtime === 'auto') return base_image
  throw new UserError(`runtime is ${runtime}, but there is no image. Set base_image, or runtime: host to run in place.`)
}

function workingDirectory({ working_directory }: Settings, workspace: string, isInImage: boolean): string {
  const cwd = resolve(workspace, working_directory)
  if ((isInImage && isAbsolute(working_directory)) || statSync(cwd, { throwIfNoEntry: false })?.isDirectory())
    return cwd
  throw new UserError(
    `working_directory ${working_directory} is not a folder. Check its spelling, and that the repository is checked out first.`,
  )
}

export async function openRuntime(
  settings: Settings,
  host: Host,
  resultsDir: string,
  signal: AbortSignal,
  remember: (lease: Lease) => void,
): Promise<Opened> {
  const { log, clock, workspace } = host
  const isInJobContainer = host.isInJobContainer || isInActsJobContainer(host.env)
  const image = imageOf(settings, isInJobContainer)
  const cwd = workingDirectory(settings, workspace, image !== undefined)
  explainVariables(settings, host)
  const job = newJobId()
  // Not below the runner's long temp path: tests put Unix sockets here, whose paths must be short.
  const folder = join(realpathSync(tmpdir()), `accel-${job}`)
  if (image === undefined) {
    const why = isInJobContainer ? ", in the job's own container" : ''
    log.info(
      `Running in place${why}${settings.base_image ? `; base_image ${settings.base_image} is not started` : ''}.`,
    )
    const lease = { kind: 'host', job, scratch: folder } as const
    remember(lease)
    return { runtime: await openHost(lease, inheritedInPlace(host.env), clock), cwd }
  }

  const engine = await findEngine(settings.runtime === 'host' ? 'auto' : settings.runtime, host.env, clock, signal)
  const options = split(settings.container_resource_option)
  await ensureImage(engine, { image, platform: platformOf(options), policy: settings.pull, log, signal })
  log.info(`Running in ${image} with ${engine.name}.`)
  // Given at creation, so that a debugging step's `exec` sees what the tests saw. JAX_PLATFORMS waits for the image's own.
  const given = forwarded(settings, host.env, !picksDevices(options))
  const { JAX_PLATFORMS: _, ...ours } = workEnvironment(settings, {})
  const [python = 'python3'] = split(settings.python)
  const spec = {
    image,
    options,
    volumes: settings.volumes,
    workspace,
    cwd,
    env: { ...given, ...ours },
    stepEnv: host.env,
    resultsDir,
  }
  const lease = {
    kind: 'container',
    job,
    engine: engine.name,
    container: `accel-test-${job}`,
    hasShell: true,
    python,
    privateFolder: folder,
  } as const
  return { runtime: await openContainer(engine, spec, lease, { log, signal, remember }), cwd }
}
