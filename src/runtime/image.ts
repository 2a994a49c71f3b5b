import { sleep } from '../ports/clock.ts'
import { UserError } from '../ports/errors.ts'
import type { Log } from '../ports/log.ts'
import { complaint, type Engine } from './engine.ts'
import type { Finished } from './finish.ts'

const PAUSES_SECONDS = [2, 6]
// Asking again changes none of these.
const REFUSED =
  /manifest unknown|not found|does not exist|denied|unauthorized|authentication required|invalid reference|no matching manifest|no basic auth|short-name/i

export interface ImageDescription {
  Id: string
  RepoDigests?: string[] | null
  Os: string
  Architecture: string
}

export interface Pull {
  image: string
  policy: 'auto' | 'missing'
  log: Log
  signal: AbortSignal
}

async function pull(engine: Engine, { image, log, signal }: Pull, pauses: readonly number[]): Promise<Finished> {
  const result = await engine.call(['pull', image], { seconds: 0, signal })
  log.info(result.output.trim())
  const [pause, ...later] = pauses
  if (result.code === 0 || pause === undefined || signal.aborted || REFUSED.test(result.stderr)) return result
  log.info(`The pull failed. Trying again in ${pause} s.`)
  await sleep(engine.clock, pause, signal)
  return pull(engine, { image, log, signal, policy: 'auto' }, later)
}

/** Has the engine hold the image. A tag that came from a registry is refreshed, since runners outlive tags. */
export async function ensureImage(engine: Engine, request: Pull): Promise<void> {
  const { image, policy, log } = request
  const local = await engine.inspect<ImageDescription>('image', image)
  const cameFromRegistry = local?.RepoDigests?.some((digest) => !digest.startsWith('localhost/'))
  const isFixed = image.includes('@') || local?.Id.replace('sha256:', '').startsWith(image.replace('sha256:', ''))
  if (local && (policy === 'missing' || isFixed || !cameFromRegistry)) return
  const result = await log.group(`Pull ${image}`, () => pull(engine, request, PAUSES_SECONDS))
  request.signal.throwIfAborted()
  if (result.code === 0) return
  if (local)
    return log.warning(`Using this runner's copy of ${image}, which could not be refreshed: ${complaint(result)}.`)
  if (!REFUSED.test(result.stderr)) {
    throw engine.failure(`pull the image ${image}`, result, "Check base_image, and this runner's way to its registry.")
  }
  throw new UserError(
    `The image ${image} can't be pulled: ${complaint(result)}. Check base_image, and log in first if its registry is private.`,
  )
}
