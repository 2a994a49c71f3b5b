/** A runner that was killed leaves its container running, with the device. Its next job removes that. */
import { readFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { digestOf } from '../../common/digest.ts'
import type { Log } from '../../common/log.ts'
import type { Environment } from '../runtime.ts'
import type { Engine } from './engine.ts'
import { removeContainer } from './start-container.ts'

const [RUNNER, OWNER] = ['accel-test.runner', 'accel-test.owner']

/** With its start time, since ids are used again. Undefined once the process is gone. */
function processName(pid: string): string | undefined {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)?.split(' ') ?? []
    return fields[0] === 'Z' ? undefined : `${pid}-${fields[19]}`
  } catch {
    return undefined
  }
}

const jobOf = (env: Environment): string =>
  digestOf([env.GITHUB_REPOSITORY, env.GITHUB_RUN_ID, env.GITHUB_RUN_ATTEMPT, env.GITHUB_JOB].join())

/** A terminal has no runner's name. Under act, jobs that run at once share one. */
const runnerOf = ({ RUNNER_NAME, ACT }: Environment): string | undefined =>
  RUNNER_NAME && !ACT ? digestOf(RUNNER_NAME) : undefined

/** `isKept` where the container is meant to outlive this step, until its job ends. */
export function ownerLabels(env: Environment, isKept: boolean): string[] {
  const runner = runnerOf(env)
  const owner = [digestOf(hostname()), processName(String(process.pid)), isKept ? jobOf(env) : ''].join('/')
  return runner ? [`${RUNNER}=${runner}`, `${OWNER}=${owner}`] : []
}

export async function removeAbandoned(engine: Engine, env: Environment, log: Log): Promise<void> {
  const runner = runnerOf(env)
  if (!runner) return
  const listed = await engine.call(['ps', '--all', '--quiet', '--filter', `label=${RUNNER}=${runner}`], { seconds: 30 })
  for (const id of listed.stdout.match(/^[0-9a-f]{12,}$/gm) ?? []) {
    const found = await engine.inspect<{ Config: { Labels: Record<string, string> } }>('container', id)
    const [host, owner = '', job] = found?.Config.Labels[OWNER]?.split('/') ?? []
    const isAlive = host === digestOf(hostname()) && processName(owner.split('-')[0] ?? '') === owner
    if (!found || isAlive || job === jobOf(env)) continue
    const { code } = await removeContainer(engine, id)
    log.info(
      `The container ${id} was left by an earlier job of this runner, and ${code === 0 ? 'is now' : 'could not be'} removed.`,
    )
  }
}
