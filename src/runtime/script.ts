import { asset } from '../common/assets.ts'
import { type Finished, finish, type Watch } from './finish.ts'
import { MARK } from './marks.ts'
import type { Environment, Launch, Runtime } from './runtime.ts'

const SHELLS_OWN = new Set(['_', 'SHLVL', 'PWD', 'OLDPWD', MARK])

export interface ScriptResult extends Finished {
  /** The environment that the script left. Undefined where it ended without telling, as by `exec`. */
  exported: Environment | undefined
  lacksBash: boolean
  /** Kills what the script left running. */
  kill(): Promise<void>
}

function lastExports(stdout: string): Environment | undefined {
  const words = stdout.split('\0')
  const end = words.lastIndexOf('end')
  if (end < 0) return undefined
  const pairs = words.slice(words.lastIndexOf('begin', end) + 1, end).map((pair) => pair.split(/=(.*)/s, 2))
  return Object.fromEntries(pairs.filter(([name = '']) => !SHELLS_OWN.has(name)))
}

/** Runs a user's script as `bash -eo pipefail`. It travels on standard input, as it may hold a secret. */
export async function runScript(runtime: Runtime, script: string, launch: Launch, watch: Watch): Promise<ScriptResult> {
  // On one line, so that bash numbers the script's own lines from 1.
  const wrapper = 'eval "$1"; set --; eval "$__accel_script"; { __accel_exports; } 2>/dev/null'
  const command = [
    'bash',
    '--noprofile',
    '--norc',
    '-eo',
    'pipefail',
    '-c',
    wrapper,
    'bash',
    asset('runtime/script.sh'),
  ]
  const child = runtime.start(command, launch)
  const result = await finish(child, { ...watch, input: script })
  const exported = lastExports(result.stdout)
  const lacksBash = (result.code === 127 || result.code === 126) && !result.stdout.includes('bash\0')
  return { ...result, stdout: '', output: result.stderr, exported, lacksBash, kill: child.kill }
}
