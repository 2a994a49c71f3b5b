import { mkdirSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { messageOf } from '../common/errors.ts'
import type { Log } from '../common/log.ts'
import { replaceFile } from '../results/folder.ts'
import type { RunResult, TestResult } from '../results/model.ts'
import { MEANINGS } from '../results/outcomes.ts'
import {
  type FlavorTimings,
  loadTimings,
  MOST_SECONDS,
  type Seconds,
  type Timing,
  type Timings,
  timingsJson,
} from './timings.ts'

export interface MeasuredFlavor {
  flavor: { name: string }
  results: RunResult[]
  /** Of all those results, sorted by id. */
  tests: TestResult[]
  /** Whether those list every test that the flavor has. */
  isComplete: boolean
}

interface MeasuredRun {
  plan: { is_scheduled_run: boolean }
  flavors: MeasuredFlavor[]
}

// One slow run moves a timing by less than a third, and a lasting change is mostly learnt in four.
const NEW_SHARE = 0.3

const smoothed = (old: number | undefined, seen: number): number =>
  Math.round((old === undefined ? seen : old + NEW_SHARE * (seen - old)) * 1000) / 1000

function nextSeconds({ outcome, seconds }: TestResult, old: number | undefined): number | undefined {
  const { timing } = MEANINGS[outcome]
  const counts = timing === 'whole' || (timing === 'rough' && old === undefined)
  return counts ? smoothed(old, Math.min(Math.max(0, seconds), MOST_SECONDS)) : old
}

function parallelismOf(results: readonly RunResult[], old: number | undefined): number | undefined {
  const passed = results.filter(({ status, seconds }) => status === 'passed' && seconds > 0)
  if (passed.length === 0) return old
  const work = passed.reduce((sum, { tests }) => tests.reduce((more, { seconds }) => more + seconds, sum), 0)
  const value = smoothed(old, work / passed.reduce((sum, { seconds }) => sum + seconds, 0))
  return value > 1 ? value : undefined
}

/** Looks up ids that come in ascending order. For 100,000 that takes a fraction of the time that a Map does. */
class Cursor {
  readonly #sorted: Timing[]
  readonly #passedOver: Timing[] = []
  #next = 0

  constructor(timings: Seconds = []) {
    this.#sorted = timings.toSorted((a, b) => (a[0] < b[0] ? -1 : 1))
  }

  take(id: string): Timing | undefined {
    for (let timing = this.#sorted[this.#next]; timing; timing = this.#sorted[++this.#next]) {
      if (timing[0] === id) return this.#sorted[this.#next++]
      if (timing[0] > id) break
      this.#passedOver.push(timing)
    }
    return undefined
  }

  get untaken(): Timing[] {
    return this.#passedOver.concat(this.#sorted.slice(this.#next))
  }
}

/** The next timings of the tests that a run has seen, and the old ones of those that it has not. It changes `old`. */
export function measure(
  measured: MeasuredFlavor,
  old: FlavorTimings | undefined,
  shared: Seconds,
  isScheduledRun: boolean,
): { seen: FlavorTimings; unseen: Record<'tests' | 'scheduled', Seconds> } {
  const before = {
    tests: new Cursor(old?.tests),
    scheduled: new Cursor(old?.scheduled),
    shared: new Cursor(shared),
  }
  const tests: Timing[] = []
  const scheduled: Timing[] = []
  measured.tests.forEach((test, index) => {
    const { id } = test
    // Node ids can collide.
    if (index > 0 && id === measured.tests[index - 1]?.id) return
    const ordinary = before.tests.take(id)
    const own = ordinary ?? before.scheduled.take(id)
    const seconds = nextSeconds(test, (own ?? before.shared.take(id))?.[1])
    if (seconds === undefined) return
    // The pair is used again, since collecting 100,000 old ones takes longer than the merge.
    if (own) own[1] = seconds
    const list = isScheduledRun && !ordinary ? scheduled : tests
    list.push(own ?? [id, seconds])
  })
  return {
    seen: { tests, scheduled, parallelism: parallelismOf(measured.results, old?.parallelism) },
    unseen: { tests: before.tests.untaken, scheduled: before.scheduled.untaken },
  }
}

function mergeFlavor(measured: MeasuredFlavor, timings: Timings, isScheduledRun: boolean): FlavorTimings {
  const { flavor, isComplete } = measured
  const { seen, unseen } = measure(measured, timings.flavors.get(flavor.name), timings.shared, isScheduledRun)
  return {
    // Only a full list of the tests shows which are gone, and only a scheduled run lists the scheduled ones.
    tests: isComplete ? seen.tests : seen.tests.concat(unseen.tests),
    scheduled: isComplete && isScheduledRun ? seen.scheduled : seen.scheduled.concat(unseen.scheduled),
    parallelism: seen.parallelism,
  }
}

/** Flavors that did not run keep their timings. */
function mergeTimings(timings: Timings, { plan, flavors }: MeasuredRun): Timings {
  const merged = flavors
    .filter(({ results }) => results.length > 0)
    .map((measured) => [measured.flavor.name, mergeFlavor(measured, timings, plan.is_scheduled_run)] as const)
  return { ...timings, flavors: new Map([...timings.flavors, ...merged]) }
}

/** Says whether it wrote the file. Timings are never worth a red gate. */
export function updateTimings(workspace: string, file: string, run: MeasuredRun, log: Log): boolean {
  if (run.flavors.every(({ results }) => results.length === 0)) return false
  const { timings, isNewer } = loadTimings(workspace, file, log)
  if (isNewer) return false
  const path = resolve(workspace, file)
  try {
    mkdirSync(dirname(path), { recursive: true })
    replaceFile(path, timingsJson(mergeTimings(timings, run)))
  } catch (error) {
    log.warning(`The timings could not be saved to ${file}: ${messageOf(error)}. Check the input durations.`)
    return false
  }
  log.info(`Timings: merged into ${file}`)
  return true
}
