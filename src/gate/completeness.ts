import { counted, quoted } from '../common/wording.ts'
import type { RunResult, TestResult } from '../results/model.ts'
import { collectedOf } from '../results/test-id.ts'

function ranTwice(results: readonly RunResult[]): string | undefined {
  // Ids that collide go to one shard, so a repeat across shards is a test that ran twice.
  const shardOf = new Map<string, number>()
  for (const { tests, worker_group } of results) {
    for (const { id } of tests.filter(({ added }) => !added)) {
      const other = shardOf.get(id) ?? worker_group
      if (other !== worker_group) return `${quoted(id)} ran twice, in shards ${other} and ${worker_group}.`
      shardOf.set(id, worker_group)
    }
  }
  return undefined
}

/**
 * Why a flavor's shards did not together hold each collected test exactly once. They must all be there, each with what
 * it collected. `all` is their tests together.
 */
export function whyIncomplete(results: readonly RunResult[], all: readonly TestResult[]): string | undefined {
  const [first] = results
  const collected = first?.collected
  if (!collected) return undefined
  const odd = results.find(
    (other) => other.collected?.digest !== collected.digest || other.collected.count !== collected.count,
  )
  if (odd) {
    return `its shards collected different tests: ${collected.count} in shard ${first.worker_group}, and another ${odd.collected?.count} in shard ${odd.worker_group}. Make collection the same on every runner: no random or time-based test ids, and one image.`
  }
  const held = collectedOf(all.filter(({ added }) => !added).map(({ id }) => id))
  if (held.count === collected.count && held.digest === collected.digest) return undefined
  const shares = results.map(({ tests, worker_group }) => `shard ${worker_group} has ${tests.length}`).join(', ')
  const cause =
    held.count < collected.count
      ? `${counted(collected.count - held.count, 'test')} never ran`
      : held.count > collected.count
        ? 'a test ran twice'
        : 'other tests ran than were collected'
  return ranTwice(results) ?? `${cause}: ${collected.count} were collected, and ${shares}.`
}
