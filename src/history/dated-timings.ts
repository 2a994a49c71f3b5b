/** Timings as the history keeps them: each with the run that measured it, so that overlapping runs can be merged. */
import type { History, Topic } from './history.ts'
import { type MeasuredFlavor, measure } from './merge-timings.ts'
import { type FlavorTimings, MOST_SECONDS, type Seconds, type TimingSource, type Timings } from './timings.ts'

/** pytest-split's timings are of no flavor. */
const ANY_FLAVOR = ''

type DatedTiming = [id: string, seconds: number, at: number]

interface DatedList {
  /** Sorted by id. */
  timings: DatedTiming[]
  /** When the newest run that listed every test was created. A test that was last seen before that is gone. */
  listedAt: number
}

interface DatedTimings {
  at: number
  tests: DatedList
  scheduled: DatedList
  parallelism: number | undefined
}

function mergeLists(a: DatedList, b: DatedList): DatedList {
  const listedAt = Math.max(a.listedAt, b.listedAt)
  const timings: DatedTiming[] = []
  for (let [i, j] = [0, 0]; ; ) {
    const [x, y] = [a.timings[i], b.timings[j]]
    const isTie = x && y && x[0] === y[0]
    const next = !x || !y ? (x ?? y) : isTie ? (y[2] > x[2] ? y : x) : x[0] < y[0] ? x : y
    if (!next) return { timings, listedAt }
    if (isTie || next === x) i++
    if (isTie || next === y) j++
    if (next[2] >= listedAt) timings.push(next)
  }
}

// In the file a timing has its age, which is mostly 0, in place of its date.
function readList(raw: unknown, at: number): DatedList {
  const { listed_at, timings } = raw as { listed_at: number; timings: DatedTiming[] }
  for (const timing of timings) {
    timing[2] = at - timing[2]
    if (typeof timing[0] !== 'string' || !(timing[1] >= 0 && timing[1] <= MOST_SECONDS) || Number.isNaN(timing[2]))
      throw new Error('not a timing')
  }
  return { timings, listedAt: Number(listed_at) || 0 }
}

const writeList = ({ timings, listedAt }: DatedList, at: number): object => ({
  listed_at: listedAt,
  timings: timings.map((timing) => [timing[0], timing[1], at - timing[2]]),
})

export const TIMINGS: Topic<DatedTimings> = {
  name: 'timings',
  read(raw) {
    const { at, tests, scheduled, parallelism } = raw as Record<string, unknown> & { at: number }
    const isParallel = typeof parallelism === 'number' && parallelism > 1
    return {
      at,
      tests: readList(tests, at),
      scheduled: readList(scheduled, at),
      parallelism: isParallel ? parallelism : undefined,
    }
  },
  write: ({ at, tests, scheduled, parallelism }) => ({
    at,
    parallelism,
    tests: writeList(tests, at),
    scheduled: writeList(scheduled, at),
  }),
  merge(a, b) {
    const [tests, scheduled] = [mergeLists(a.tests, b.tests), mergeLists(a.scheduled, b.scheduled)]
    const ordinary = new Set(scheduled.timings.length > 0 ? tests.timings.map(([id]) => id) : [])
    scheduled.timings = scheduled.timings.filter(([id]) => !ordinary.has(id))
    return { at: Math.max(a.at, b.at), tests, scheduled, parallelism: (b.at > a.at ? b : a).parallelism }
  },
}

function dated(seconds: Seconds, at: number, listedAt: number): DatedList {
  const timings = seconds.map((timing): DatedTiming => [timing[0], timing[1], at])
  return { timings: timings.sort((a, b) => (a[0] < b[0] ? -1 : 1)), listedAt }
}

function plain({ tests, scheduled, parallelism }: DatedTimings): FlavorTimings {
  const pairs = ({ timings }: DatedList): Seconds => timings.map((timing) => [timing[0], timing[1]])
  return { tests: pairs(tests), scheduled: pairs(scheduled), parallelism }
}

/** What the histories say, and for the flavors that they lack, what the user's file does. */
export function timingsIn(own: History, shared: History, file: TimingSource): TimingSource {
  function of(flavor: string): FlavorTimings | undefined {
    const [mine, theirs] = [own === shared ? undefined : own.get(TIMINGS, flavor), shared.get(TIMINGS, flavor)]
    const either = mine ?? theirs
    if (!mine || !theirs) return either && plain(either)
    // The default branch's list lacks a pull request's new tests, which are not gone.
    theirs.tests.listedAt = theirs.scheduled.listedAt = 0
    return plain(TIMINGS.merge(mine, theirs))
  }
  return {
    flavors: { get: (flavor) => of(flavor) ?? file.flavors.get(flavor) },
    get shared() {
      return file.shared.length > 0 ? file.shared : (of(ANY_FLAVOR)?.tests ?? [])
    },
  }
}

/** Adds a file's timings for the flavors that no history has. They are older than any run's. Says whether there were any. */
export function seedTimings(own: History, shared: History, file: Timings, at: number): boolean {
  const anyFlavor = { tests: file.shared, scheduled: [], parallelism: undefined }
  const lacking = [...file.flavors, [ANY_FLAVOR, anyFlavor] as const].filter(
    ([flavor, { tests, scheduled }]) =>
      tests.length + scheduled.length > 0 && !own.has(TIMINGS, flavor) && !shared.has(TIMINGS, flavor),
  )
  for (const [flavor, { tests, scheduled, parallelism }] of lacking)
    own.set(TIMINGS, flavor, { at: 0, tests: dated(tests, 0, 0), scheduled: dated(scheduled, 0, 0), parallelism }, at)
  return lacking.length > 0
}

/** Adds what a run that was created at `at` measured of one flavor. */
export function addTimings(history: History, measured: MeasuredFlavor, isScheduledRun: boolean, at: number): void {
  const { name } = measured.flavor
  const old = history.get(TIMINGS, name)
  const anyFlavor = old ? undefined : history.get(TIMINGS, ANY_FLAVOR)
  const { seen } = measure(measured, old && plain(old), anyFlavor ? plain(anyFlavor).tests : [], isScheduledRun)
  const fresh = {
    at,
    tests: dated(seen.tests, at, measured.isComplete ? at : 0),
    scheduled: dated(seen.scheduled, at, measured.isComplete && isScheduledRun ? at : 0),
    parallelism: seen.parallelism,
  }
  history.set(TIMINGS, name, old ? TIMINGS.merge(fresh, old) : fresh, at)
}
