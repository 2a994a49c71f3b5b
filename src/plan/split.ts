import type { Weigh } from '../history/weights.ts'
import type { SplitBy } from '../results/test-id.ts'
import { unitOf } from '../results/test-id.ts'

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
