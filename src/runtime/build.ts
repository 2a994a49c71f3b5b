import { createHash } from 'node:crypto'
import { UserError } from '../ports/errors.ts'
import type { Log } from '../ports/log.ts'
import { lastLine, shortened } from '../ports/wording.ts'
import type { Engine } from './engine.ts'
import type { Finished, Watch } from './finish.ts'
import type { Environment } from './runtime.ts'

const REPOSITORY = 'accel-test-build'
const LABEL = 'accel-test.build'
const ENGINES_FAULT = /no space left on device|cannot connect to the docker daemon|error during connect/i
export const WRONG_PLATFORM = /exec format error/i

export interface Recipe {
  /** Both absolute. */
  file: string
  context: string
  args: Environment
  /** Arguments that hold a secret, which an argument list would show to every user of the runner. */
  secretArgs: Environment
  platform: string | undefined
  target: string | undefined
}

/** The tags of a built image. */
export interface Built {
  /** The same for every build of one flavor. The newest keeps this tag, so that its layers stay as a cache. */
  key: string
  /** This job's own, which another job's build can't move. */
  image: string
}

export function builtNames(identity: readonly unknown[], job: string): Built {
  const key = createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 12)
  return { key, image: `${REPOSITORY}:${key}-${job}` }
}

export function wrongPlatform(platform: string | undefined, details?: string): UserError {
  return new UserError(
    `This runner (${process.arch}) can't execute ${platform ?? "the image's platform"}: exec format error. Use a runner of that platform, or install QEMU first, as docker/setup-qemu-action does.`,
    { details },
  )
}

export function buildArguments(recipe: Recipe, { key, image }: Built, hasBuildx: boolean): string[] {
  const { file, context, args, secretArgs, platform, target } = recipe
  return [
    // A builder in a container of its own keeps the image to itself unless told to load it.
    ...['build', hasBuildx ? '--load' : '--force-rm', '--file', file],
    ...['--tag', image, '--tag', `${REPOSITORY}:${key}`, '--label', `${LABEL}=${key}`],
    ...(platform ? ['--platform', platform] : []),
    ...(target ? ['--target', target] : []),
    ...Object.entries(args).flatMap(([name, value]) => ['--build-arg', `${name}=${value}`]),
    ...Object.keys(secretArgs).flatMap((name) => ['--build-arg', name]),
    context,
  ]
}

function failure(engine: Engine, result: Finished, { platform }: Recipe): UserError {
  const details = result.output.trim().split('\n').slice(-40).join('\n')
  if (WRONG_PLATFORM.test(result.output)) return wrongPlatform(platform, details)
  if (ENGINES_FAULT.test(result.stderr))
    return engine.failure('build the image', result, 'Check the engine on this runner.')
  const said = shortened(lastLine(result.stderr), 300) || `exit code ${result.code}`
  return new UserError(
    `The image could not be built: ${said}. Mend the Dockerfile or build; its output is in the log.`,
    { details },
  )
}

export async function buildImage(
  engine: Engine,
  recipe: Recipe,
  built: Built,
  { log, signal, show }: { log: Log; signal: AbortSignal; show: Watch['showStdout'] },
): Promise<void> {
  const hasBuildx = !engine.isPodman && (await engine.call(['build', '--help'])).stdout.includes('--load')
  const result = await log.group('Build the image', () =>
    engine.call(
      buildArguments(recipe, built, hasBuildx),
      { seconds: 0, signal, showStdout: show, showStderr: show },
      { BUILDKIT_PROGRESS: 'plain', ...recipe.secretArgs },
    ),
  )
  signal.throwIfAborted()
  if (result.code !== 0) throw failure(engine, result, recipe)
}

/** Drops the job's tag, and the flavor's earlier images that no job is using. */
export async function discardBuilt(engine: Engine, { key, image }: Built): Promise<void> {
  await engine.call(['rmi', image])
  await engine.call(['image', 'prune', '--force', '--filter', `label=${LABEL}=${key}`])
}
