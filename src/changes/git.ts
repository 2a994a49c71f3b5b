import { getExecOutput } from '@actions/exec'
import { firstLine } from '../ports/wording.ts'
import type { ChangeType } from '../settings/filters.ts'
import { type Change, NoAnswer } from './change.ts'

const SUBMODULE_MODE = '160000'
const TYPES: Record<string, ChangeType> = { A: 'added', D: 'deleted', U: 'unmerged' }
// A `container:` job's checkout belongs to another user. A transfer that stalls must end.
const CONFIG = [
  'safe.directory=*',
  'http.lowSpeedLimit=1',
  'http.lowSpeedTime=60',
  'gc.auto=0',
  'maintenance.auto=false',
]

export interface GitOptions {
  cwd: string
  env: Readonly<Record<string, string>>
  /** Costly, so only where a filter asks for `renamed`. */
  findsRenames: boolean
}

/** Reads `--raw -z`, in which no name is quoted. */
function parseRaw(output: string): Change[] {
  const changes: Change[] = []
  let at = 0
  const field = (): string => {
    const start = at
    at = output.indexOf('\0', start) + 1 || output.length + 1
    return output.slice(start, at - 1)
  }
  while (at < output.length) {
    const header = field()
    const letter = header.charAt(header.lastIndexOf(' ') + 1)
    const isSubmodule = header.startsWith(SUBMODULE_MODE, 1) || header.startsWith(SUBMODULE_MODE, 8)
    if (letter === 'R')
      changes.push(
        { path: field(), type: 'deleted', isSubmodule },
        { path: field(), type: 'added', origin: 'renamed', isSubmodule },
      )
    else changes.push({ path: field(), type: TYPES[letter] ?? 'modified', isSubmodule })
  }
  return changes
}

/** What a repository knows without asking a remote. It changes neither the work tree nor the index. */
export class Git {
  readonly #options: GitOptions

  constructor(options: GitOptions) {
    this.#options = options
  }

  /** Throws `NoAnswer` with git's reason. */
  async run(args: readonly string[], extraEnv: Readonly<Record<string, string>> = {}, input?: string): Promise<string> {
    const { cwd } = this.#options
    const env = { ...this.#options.env, GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C', ...extraEnv }
    const options = { cwd, env, silent: true, ignoreReturnCode: true, input: Buffer.from(input ?? '') }
    const result = await getExecOutput('git', [...CONFIG.flatMap((pair) => ['-c', pair]), ...args], options).catch(
      () => undefined,
    )
    if (!result) throw new NoAnswer('git is not installed')
    if (result.exitCode !== 0)
      throw new NoAnswer(`git ${args[0]}: ${firstLine(result.stderr).replace(/^fatal: /, '') || 'failed'}`)
    return result.stdout
  }

  /** The first line of the output, or undefined where the command fails. */
  async ask(...args: string[]): Promise<string | undefined> {
    return this.run(args).then(firstLine, () => undefined)
  }

  commitOf(revision: string): Promise<string | undefined> {
    return this.ask('rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`)
  }

  /** Read from the object, since a shallow clone pretends that there are none. */
  async parentsOf(commit: string): Promise<string[]> {
    const [header = ''] = (await this.run(['cat-file', 'commit', commit])).split('\n\n', 1)
    return [...header.matchAll(/^parent (\w+)$/gm)].map(([, parent = '']) => parent)
  }

  async between(from: string, to: string): Promise<Change[]> {
    return parseRaw(await this.run(['diff-tree', '-r', ...this.#diffFlags, from, to, '--']))
  }

  async everythingIn(commit: string): Promise<Change[]> {
    return this.between(firstLine(await this.run(['hash-object', '-t', 'tree', '--stdin'])), commit)
  }

  /** From a commit to the tracked files as they are now. */
  async toWorkTree(from: string): Promise<Change[]> {
    return parseRaw(await this.run(['diff', '--no-relative', ...this.#diffFlags, from, '--']))
  }

  async untracked(): Promise<Change[]> {
    const names = (
      await this.run(['ls-files', '--others', '--exclude-standard', '--full-name', '-z', '--', ':/'])
    ).split('\0')
    return names
      .filter(Boolean)
      .map((path) => ({ path: path.replace(/\/$/, ''), type: 'added', isSubmodule: path.endsWith('/') }))
  }

  get #diffFlags(): string[] {
    return ['--raw', '-z', '--ignore-submodules=none', this.#options.findsRenames ? '--find-renames' : '--no-renames']
  }
}
