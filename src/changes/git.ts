import { execFile } from 'node:child_process'
import { resolve } from 'node:path'
import { firstLine } from '../ports/wording.ts'
import type { ChangeType } from '../settings/filters.ts'
import { type Change, NoAnswer } from './change.ts'

const SUBMODULE_MODE = '160000'
const TYPES: Record<string, ChangeType> = { A: 'added', D: 'deleted', U: 'unmerged' }
// A transfer that stalls must end.
const CONFIG = ['http.lowSpeedLimit=1', 'http.lowSpeedTime=60', 'gc.auto=0', 'maintenance.auto=false']

type Env = Readonly<Record<string, string>>

export interface GitOptions {
  cwd: string
  env: Env
  /** Use the repository even if another user owns it, as in a `container:` job. */
  isTrusted?: boolean
  /** Costly, so only where a filter asks for `renamed`. */
  findsRenames?: boolean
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

/** The line that says why, which warnings and a server's own words may precede. */
function reasonIn(stderr: string): string {
  return /^(?:fatal|error): (.*?)\.?$/m.exec(stderr)?.[1] ?? (firstLine(stderr) || 'failed')
}

/** What a repository knows without asking a remote. It changes neither the work tree nor what is staged. */
export class Git {
  readonly #options: GitOptions

  constructor(options: GitOptions) {
    this.#options = options
  }

  /** Throws `NoAnswer` with git's reason. `secret` is a setting that must show in no argument. */
  run(args: readonly string[], secret?: [key: string, value: string]): Promise<string> {
    const { cwd, isTrusted, env: given } = this.#options
    const slot = Number(given.GIT_CONFIG_COUNT) || 0
    const env = {
      ...given,
      GIT_TERMINAL_PROMPT: '0',
      GIT_OPTIONAL_LOCKS: '0',
      LC_ALL: 'C',
      ...(secret && {
        GIT_CONFIG_COUNT: String(slot + 1),
        [`GIT_CONFIG_KEY_${slot}`]: secret[0],
        [`GIT_CONFIG_VALUE_${slot}`]: secret[1],
      }),
    }
    const config = [...CONFIG, ...(isTrusted ? ['safe.directory=*'] : [])].flatMap((pair) => ['-c', pair])
    return new Promise((succeed, fail) => {
      const options = { cwd, env, maxBuffer: Number.POSITIVE_INFINITY }
      execFile('git', [...config, ...args], options, (error, stdout, stderr) => {
        if (!error) return succeed(stdout)
        fail(new NoAnswer(error.code === 'ENOENT' ? 'git is not installed' : `git ${args[0]}: ${reasonIn(stderr)}`))
      }).stdin?.destroy()
    })
  }

  /** The first line of the output, or undefined where the command fails. */
  async ask(...args: string[]): Promise<string | undefined> {
    return this.run(args).then(firstLine, () => undefined)
  }

  commitOf(revision: string): Promise<string | undefined> {
    return this.ask('rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`)
  }

  /** The path of one of the repository's own files. */
  async pathOf(name: string): Promise<string> {
    return resolve(this.#options.cwd, firstLine(await this.run(['rev-parse', '--git-path', name])))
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
