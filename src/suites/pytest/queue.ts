import type { Weigh } from '../../history/weights.ts'
import type { SplitBy } from '../../results/test-id.ts'
import { fileOf, unitOf } from '../../results/test-id.ts'
import type { Constraints } from './protocol.ts'

interface Unit {
  tests: number[]
  weight: number
}

/** Units that are taken in order. A process leaves a sticky block only once it is empty, and so never comes back. */
interface Block {
  units: Unit[]
  next: number
  isSticky: boolean
  /** For each position, the heaviest unit from there on. */
  heaviest: number[]
}

export interface Queued {
  /** The test's number in the ledger. */
  index: number
  id: string
  group?: string
}

export interface Sharing {
  splitBy: SplitBy
  weigh: Weigh | undefined
  constraints: Constraints | undefined
}

function block(units: Unit[], isSticky: boolean): Block {
  const heaviest = units.map(({ weight }) => weight)
  for (let at = units.length - 2; at >= 0; at--) heaviest[at] = Math.max(heaviest[at] ?? 0, heaviest[at + 1] ?? 0)
  return { units, next: 0, isSticky, heaviest }
}

/** Longest first, as far as that sets up no fixture twice in a process. Without weights, a file at a time. */
function blocksOf(tests: readonly Queued[], { splitBy, weigh, constraints }: Sharing): Block[] {
  const units = new Map<string, Unit>()
  const files = new Map<string, Unit[]>()
  for (const { index, id, group } of tests) {
    const key = group === undefined ? (splitBy === 'test' ? `#${index}` : unitOf(id, splitBy)) : `@${group}`
    let unit = units.get(key)
    if (!unit) {
      unit = { tests: [], weight: 0 }
      units.set(key, unit)
      const file = files.get(fileOf(id)) ?? []
      files.set(fileOf(id), file)
      file.push(unit)
    }
    unit.tests.push(index)
    unit.weight += weigh?.(id) ?? 1
  }
  if (constraints?.keepsOrder) return [block([...units.values()], true)]
  const [ordered, whole] = [new Set(constraints?.ordered), new Set(constraints?.whole)]
  const longestFirst = (list: Unit[]): Unit[] => list.sort((a, b) => b.weight - a.weight)
  const blocks: Block[] = []
  const free: Unit[][] = []
  for (const [file, list] of files) {
    if (!weigh || ordered.has(file)) blocks.push(block(list, true))
    else if (whole.has(file)) blocks.push(block(longestFirst(list), true))
    else free.push(list)
  }
  return [...blocks, block(longestFirst(free.flat()), false)]
}

/** Hands out work to processes as they come free. Nothing is reserved ahead, so no test waits behind a long one. */
export class WorkQueue {
  #blocks: Block[]
  readonly #current = new Map<number, Block>()

  /** Without `sharing`, one process takes all in collection order. */
  constructor(tests: readonly Queued[], sharing?: Sharing) {
    const blocks = sharing
      ? blocksOf(tests, sharing)
      : [block([{ tests: tests.map(({ index }) => index), weight: 1 }], true)]
    this.#blocks = blocks.filter(({ units }) => units[0]?.tests.length)
  }

  get isEmpty(): boolean {
    return this.#blocks.length === 0
  }

  take(slot: number): number[] {
    const chosen = this.#choose(slot)
    if (!chosen) return []
    this.#current.set(slot, chosen)
    const unit = chosen.units[chosen.next++]
    if (chosen.next === chosen.units.length) this.#blocks = this.#blocks.filter((other) => other !== chosen)
    return unit?.tests ?? []
  }

  /** The test that `take` would give first, if no other process is quicker. */
  peek(slot: number): number | undefined {
    const chosen = this.#choose(slot)
    return chosen?.units[chosen.next]?.tests[0]
  }

  #choose(slot: number): Block | undefined {
    const current = this.#current.get(slot)
    if (current?.isSticky && current.next < current.units.length) return current
    const lead = (a: Block, b: Block): number =>
      (a.heaviest[a.next] ?? 0) - (b.heaviest[b.next] ?? 0) ||
      Number(a.next === 0) - Number(b.next === 0) ||
      a.units.length - a.next - (b.units.length - b.next)
    let best = this.#blocks[0]
    for (const candidate of this.#blocks) if (best && lead(candidate, best) > 0) best = candidate
    return best
  }
}
