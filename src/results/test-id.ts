/** Test ids, which are pytest's node ids: `file::Class::name[parameters]`. Nothing else takes one apart. */
import { createHash } from 'node:crypto'

export type SplitBy = 'test' | 'class' | 'file'

const IN_STEP = ' @ '

/** Two steps may select the same test, so the id of a step's test ends with the step's name. */
export const inStep = (id: string, step: string | undefined): string => (step ? id + IN_STEP + step : id)

export function withoutStep(id: string): string {
  const at = id.endsWith(']') ? -1 : id.lastIndexOf(IN_STEP)
  return at < 0 ? id : id.slice(0, at)
}

/** Whether `name` is this test's id, or that of a file, folder, class or function that it is in. */
export function isNamedBy(id: string, name: string): boolean {
  const stem = name.replace(/^(\.\/)+|\/$/g, '')
  if (stem === '' || stem === '.') return true
  return id === name || id === stem || (id.startsWith(stem) && /^(::|\[|\/| @ )/.test(id.slice(stem.length)))
}

export function fileOf(id: string): string {
  const end = id.indexOf('::')
  return end < 0 ? withoutStep(id) : id.slice(0, end)
}

/** The classes and the function, and then the parameters, which can hold "::" too. */
export function partsOf(id: string): { file: string; scopes: string[]; parameters: string } {
  const file = fileOf(id)
  const [path = ''] = id.slice(file.length).split('[', 1)
  return { file, scopes: path.split('::').slice(1), parameters: id.slice(file.length + path.length) }
}

/** The name of the group that a test stays with. A function outside a class stays with its file's other functions. */
export function unitOf(id: string, splitBy: SplitBy): string {
  if (splitBy !== 'class') return splitBy === 'test' ? id : fileOf(id)
  const { file, scopes } = partsOf(id)
  return scopes.length > 1 ? `${file}::${scopes[0]}` : file
}

const IDS_AT_ONCE = 500

export interface Collected {
  count: number
  digest: string
}

/** Repeats count, since node ids can collide. */
export function collectedOf(ids: readonly string[]): Collected {
  const sorted = ids.toSorted()
  // The sorted list's JSON, in pieces: whole, it is large enough to set off a full garbage collection.
  const hash = createHash('sha256').update('[')
  for (let start = 0; start < sorted.length; start += IDS_AT_ONCE)
    hash.update((start > 0 ? ',' : '') + JSON.stringify(sorted.slice(start, start + IDS_AT_ONCE)).slice(1, -1))
  return { count: ids.length, digest: hash.update(']').digest('hex') }
}

/** How these ids are written out: without secrets, and numbered where two would otherwise read the same. */
export function shownIds(ids: readonly string[], redact: (id: string) => string): (id: string) => string {
  const shown = new Map<string, string>()
  const counts = new Map<string, number>()
  // Sorted, so that every shard gives the same numbers.
  for (const id of [...new Set(ids.filter((id) => redact(id) !== id))].sort()) {
    const text = redact(id)
    const count = (counts.get(text) ?? 0) + 1
    counts.set(text, count)
    shown.set(id, count > 1 ? `${text} (${count})` : text)
  }
  return (id) => shown.get(id) ?? id
}
