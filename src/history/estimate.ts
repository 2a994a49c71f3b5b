import type { SplitBy } from '../results/test-id.ts'
import { unitOf } from '../results/test-id.ts'
import { type Flavor, runsPytest } from '../settings/flavor.ts'
import type { Seconds, Timings } from './timings.ts'

// More than this, and the slowest of 16 shards gains under 0.1%.
export const MOST_WEIGHTS = 4000

export interface TimedUnit {
  /** A test's id, or the name of a class or a file. */
  key: string
  seconds: number
  tests: number
}

/** What earlier runs say of one flavor's tests. */
export interface Estimate {
  seconds: number
  tests: number
  /** The seconds of the heaviest unit, which no number of shards can shorten. */
  longest: number
  /** What the entries are of. */
  by: SplitBy
  /** Heaviest first. */
  heaviest: TimedUnit[]
}

function grouped(ids: readonly string[], times: Float64Array, by: SplitBy): TimedUnit[] {
  const units = new Map<string, TimedUnit>()
  for (const [index, id] of ids.entries()) {
    const key = unitOf(id, by)
    const unit = units.get(key) ?? { key, seconds: 0, tests: 0 }
    if (unit.tests++ === 0) units.set(key, unit)
    unit.seconds += times[index] ?? 0
  }
  return [...units.values()]
}

function heaviestTests(ids: readonly string[], times: Float64Array): TimedUnit[] {
  const least = times.toSorted().at(-MOST_WEIGHTS) ?? 0
  const entries: TimedUnit[] = []
  let ties = 0
  ids.forEach((key, index) => {
    const seconds = times[index] ?? 0
    if (seconds > least || (seconds === least && ties++ < MOST_WEIGHTS)) entries.push({ key, seconds, tests: 1 })
  })
  return entries
}

const ranked = (entries: TimedUnit[]): TimedUnit[] =>
  entries.sort((a, b) => b.seconds - a.seconds).slice(0, MOST_WEIGHTS)

export function estimateOf(seconds: Seconds, splitBy: SplitBy): Estimate | undefined {
  if (seconds.length === 0) return undefined
  const ids = seconds.map((timing) => timing[0])
  const times = new Float64Array(seconds.map((timing) => timing[1]))
  const units = ranked(splitBy === 'test' ? heaviestTests(ids, times) : grouped(ids, times, splitBy))
  // Where every test can be listed that is more exact, since a flavor may select only part of a file.
  const by = ids.length > MOST_WEIGHTS ? splitBy : 'test'
  return {
    seconds: times.reduce((sum, time) => sum + time, 0),
    tests: ids.length,
    longest: units[0]?.seconds ?? 0,
    by,
    heaviest: by === splitBy ? units : ranked(heaviestTests(ids, times)),
  }
}

/** Finds each flavor's estimate. Flavors that use the shared timings get one and the same object. */
export function estimatesIn(timings: Timings, isScheduledRun: boolean): (flavor: Flavor) => Estimate | undefined {
  const shared = new Map<SplitBy, Estimate | undefined>()
  return ({ name, settings }) => {
    const { split_by } = settings
    const { tests = [], scheduled = [] } = timings.flavors.get(name) ?? {}
    // A flavor that has only ever run on a schedule has no other timings.
    const own = estimateOf(isScheduledRun || tests.length === 0 ? tests.concat(scheduled) : tests, split_by)
    if (own || !runsPytest(settings)) return own
    if (!shared.has(split_by)) shared.set(split_by, estimateOf(timings.shared, split_by))
    return shared.get(split_by)
  }
}
