import { basename } from 'node:path'
import { UserError } from '../ports/errors.ts'
import { listed } from '../ports/wording.ts'
import type { LocalFile } from './files.ts'
import type { OnClash } from './options.ts'

export const SUMS = 'SHA256SUMS'
const MOST_ASSETS = 1000

export interface Named extends LocalFile {
  name: string
}

/** The name that GitHub would give a file, so that clashes show before any upload. Debian's `~` becomes a dot. */
export function assetName(name: string): string {
  const plain = name.normalize('NFD').replace(/\p{M}/gu, '')
  return plain.replace(/[^\w+@-]+/g, '.').replace(/^\.|\.$/g, '') || 'default'
}

/** By name in any case, as GitHub compares them. */
function byName(files: readonly Named[]): Named[][] {
  const groups = new Map<string, Named[]>()
  for (const file of files) {
    const key = file.name.toLowerCase()
    groups.set(key, [...(groups.get(key) ?? []), file])
  }
  return [...groups.values()]
}

const isClash = (group: readonly Named[]): boolean => group.some(({ sha256 }) => sha256 !== group[0]?.sha256)

/** Puts before each name the outermost folder that tells the paths apart, less the attempt that ends an artifact's name. */
function prefixed(group: readonly Named[]): Named[] {
  const folders = group.map(({ path }) => path.split('/').slice(0, -1))
  const depth = folders[0]?.findIndex((folder, index) => folders.some((other) => other[index] !== folder)) ?? -1
  return group.map((file, index) => {
    const folder = folders[index]?.[depth < 0 ? (folders[0]?.length ?? 0) : depth]
    const prefix = folder?.replace(/^accel-test-(.+)-1of1-attempt\d+$/, '$1')
    return prefix ? { ...file, name: assetName(`${prefix}-${file.name}`) } : file
  })
}

/** One file for each asset name. */
export function nameAssets(files: readonly LocalFile[], onClash: OnClash): Named[] {
  const named = files.map((file) => ({ ...file, name: assetName(basename(file.path)) }))
  const settled = byName(named).flatMap((group) => {
    if (!isClash(group) || onClash === 'error') return group
    return onClash === 'prefix' ? prefixed(group) : onClash === 'first' ? group.slice(0, 1) : group.slice(-1)
  })
  const groups = byName(settled)
  const clashes = groups.filter(isClash).map(
    (group) =>
      `${group[0]?.name} (${listed(
        group.map(({ shown }) => shown),
        4,
      )})`,
  )
  if (clashes.length > 0) {
    throw new UserError(
      `Files that differ would get one asset name: ${listed(clashes, 5)}. Set on_name_clash to first, last or prefix, or rename them.`,
    )
  }
  const assets = groups.flatMap((group) => group.slice(0, 1))
  const own = assets.find(({ name }) => name.toUpperCase() === SUMS)
  if (own)
    throw new UserError(
      `${own.shown} would get the name of the ${SUMS} that this step makes. Leave it out with a ! pattern.`,
    )
  if (assets.length < MOST_ASSETS) return assets
  throw new UserError(
    `${assets.length} files and ${SUMS} are more than a release's ${MOST_ASSETS} assets. Archive some together.`,
  )
}
