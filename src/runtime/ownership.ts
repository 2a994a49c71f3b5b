import { asset } from '../ports/assets.ts'
import type { Engine } from './engine.ts'
import type { Finished } from './finish.ts'

/** Our folder in every container. It is a volume, which `cp` can write under `--read-only` or a tmpfs on /tmp. */
export const SCRATCH = '/.accel-test'
export const STAMP = 'started'

export interface Housekeeper {
  container: string
  /** `sh`, or a Python where the image has no shell. */
  interpreter: string
}

/** What must go back to the runner's user, lest the next checkout fail on files that it can't delete. */
export interface Loan {
  /** `uid:gid` as the container sees it, which is right for rootless engines too. */
  owner: string
  folders: string[]
}

function call(
  engine: Engine,
  { container, interpreter }: Housekeeper,
  user: string[],
  args: string[],
): Promise<Finished> {
  const script = interpreter === 'sh' ? [asset('runtime/ownership.sh'), 'ownership'] : [asset('runtime/ownership.py')]
  return engine.call(['exec', ...user, '--workdir', '/', container, interpreter, '-c', ...script, ...args])
}

const AS_ROOT = ['--user', '0:0']

export interface Survey {
  user: string
  owner: string
  isWritable: boolean
  exists: boolean[]
}

export async function survey(
  engine: Engine,
  keeper: Housekeeper,
  workspace: string,
  paths: string[],
  asRoot = false,
): Promise<Survey> {
  const result = await call(engine, keeper, asRoot ? AS_ROOT : [], ['survey', workspace, ...paths])
  if (result.code !== 0) throw engine.failure('look into the container', result, 'Check base_image and its platform.')
  const [user = '', owner = '', ...answers] = result.stdout.trim().split('\n')
  const [isWritable = false, ...exists] = answers.map((answer) => answer === 'yes')
  return { user, owner, isWritable, exists }
}

/** Lets an image's non-root user work in the workspace. */
export function lend(
  engine: Engine,
  keeper: Housekeeper,
  { user, owner }: Survey,
  workspace: string,
): Promise<Finished> {
  return call(engine, keeper, AS_ROOT, ['lend', owner.split(':')[0] ?? '', user, workspace])
}

export function restore(engine: Engine, keeper: Housekeeper, { owner, folders }: Loan): Promise<Finished> {
  return call(engine, keeper, AS_ROOT, ['restore', owner, `${SCRATCH}/${STAMP}`, ...folders])
}
