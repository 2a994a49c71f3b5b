import { posix } from 'node:path'
import picomatch from 'picomatch'
import { writeKept } from '../results/kept-files.ts'
import type { Redactor } from '../results/redactor.ts'
import { isInside } from '../runtime/mounts.ts'
import type { FileItem, Runtime } from '../runtime/runtime.ts'

/** Where files are collected from. Nothing need be running there. */
export interface Store {
  read: Runtime['read']
  /** What relative paths start from. */
  cwd: string
}

export interface Destination {
  filesFolder: string
  redactor: Redactor
  signal: AbortSignal
}

export interface Haul {
  files: number
  /** The patterns that found no file. */
  unmatched: string[]
  links: string[]
}

interface Rule {
  typed: string
  /** The part before the first wildcard, absolute. */
  base: string
  isGlob: boolean
  matches(path: string): boolean
}

/** A pattern that matches a folder takes all that is in it. */
function ruleOf(typed: string, cwd: string): Rule {
  const { base: start, glob } = picomatch.scan(typed.replace(/^!/, '').replace(/(?<=.)\/+$/, ''), { unescape: true })
  const base = posix.resolve(cwd, start)
  const matchesGlob = glob ? picomatch([glob, `${glob}/**`], { dot: true }) : () => true
  return {
    typed,
    base,
    isGlob: glob !== '',
    matches: (path) => isInside(path, base) && matchesGlob(posix.relative(base, path)),
  }
}

/** A binary file passes unchanged: masking bytes in a package would break it. */
async function* withoutSecrets(content: AsyncIterable<Buffer>, redactor: Redactor): AsyncGenerator<Buffer> {
  const filter = redactor.stream()
  let isText: boolean | undefined
  for await (const chunk of content) {
    isText ??= !chunk.includes(0)
    yield isText ? filter(chunk) : chunk
  }
  yield filter()
}

/** Copies files out as `cp -r` would: a file or folder under its own name, a glob's matches as they lie below its start. */
export async function collect(patterns: readonly string[], store: Store, destination: Destination): Promise<Haul> {
  const { filesFolder, redactor, signal } = destination
  const rules = patterns.map((typed) => ruleOf(typed, store.cwd))
  const isWanted = (path: string): boolean =>
    !isInside(path, filesFolder) && !rules.findLast(({ matches }) => matches(path))?.typed.startsWith('!')
  const copied = new Set<string>()
  const taken = new Set<string>()
  const haul: Haul = { files: 0, unmatched: [], links: [] }

  async function keep(path: string, wanted: string, item: FileItem): Promise<void> {
    // Two files of one name are both kept: the later one under its whole path.
    const name = taken.has(wanted) ? path : wanted
    taken.add(name)
    copied.add(path)
    await writeKept(filesFolder, name, withoutSecrets(item.open(), redactor), { mode: item.mode, signal })
    haul.files++
  }

  for (const { typed, base, isGlob, matches } of rules.filter((rule) => !rule.typed.startsWith('!'))) {
    let hasMatch = false
    for await (const item of store.read(base)) {
      signal.throwIfAborted()
      const path = posix.join(base, item.name)
      if (!matches(path) || !isWanted(path)) continue
      const name = isGlob ? item.name : posix.join(posix.basename(base), item.name)
      hasMatch ||= item.kind !== 'link'
      if (item.kind === 'link') haul.links.push(path)
      else if (copied.has(path)) continue
      else if (item.kind === 'file') await keep(path, name, item)
      else for await (const twin of store.read(path)) if (twin.kind === 'file') await keep(path, name, twin)
    }
    if (!hasMatch) haul.unmatched.push(typed)
  }
  return haul
}
