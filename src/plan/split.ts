import type { Settings } from '../settings/flavor.ts'

export type SplitBy = Settings['split_by']

/** A test's expected seconds. */
export type Weigh = (id: string) => number

export function fileOf(id: string): string {
  const end = id.indexOf('::')
  return end < 0 ? id : id.slice(0, end)
}

/** The name of the group that a test stays with. */
export function unitOf(id: string, splitBy: SplitBy): string {
  if (splitBy === 'test') return id
  const file = fileOf(id)
  if (splitBy === 'file') return file
  // Parameters can hold "::" too. A function outside a class stays with its file's other functions.
  const [, outermost, inner] = (id.slice(file.length).split('[', 1)[0] ?? '').split('::')
  return inner === undefined ? file : `${file}::${outermost}`
}

/**
 * The shard of each id, from 0: the heaviest unit goes to the lightest shard. It depends on the set of ids alone, not on
 * their order, so every shard gets the same answer. Equal weights deal the sorted ids in turn, which parts slow neighbours.
 */
export function assignShards(ids: readonly string[], shards: number, splitBy: SplitBy, weigh?: Weigh): number[] {
  if (shards === 1) return ids.map(() => 0)
  const weights = new Map<string, number>()
  for (const id of ids) {
    const unit = unitOf(id, splitBy)
    // Whole microseconds, since a sum of fractions would depend on its order.
    weights.set(unit, (weights.get(unit) ?? 0) + Math.max(1, Math.round((weigh?.(id) ?? 1) * 1e6)))
  }
  const loads = new Float64Array(shards)
  const shardOf = new Map<string, number>()
  for (const [unit, weight] of [...weights].sort(([a, x], [b, y]) => y - x || (a < b ? -1 : 1))) {
    let lightest = 0
    for (let shard = 1; shard < shards; shard++) if ((loads[shard] ?? 0) < (loads[lightest] ?? 0)) lightest = shard
    loads[lightest] = (loads[lightest] ?? 0) + weight
    shardOf.set(unit, lightest)
  }
  return ids.map((id) => shardOf.get(unitOf(id, splitBy)) ?? 0)
}
