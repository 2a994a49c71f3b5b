import { mkdirSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import {
  type FlavorTimings,
  loadTimings,
  MOST_SECONDS,
  type Timing,
  type Timings,
  timingsJson,
} from '../plan/timings.ts'
import { messageOf } from '../ports/errors.ts'
import type { Log } from '../ports/log.ts'
import { replaceFile } from '../results/folder.ts'
import type { Outcome, RunResult, TestResult } from '../results/model.ts'
import type { Audit, AuditedFlavor } from './audit.ts'

// One slow run moves a timing by less than a third, and a lasting change is mostly learnt in four.
const NEW_SHARE = 0.3
// A test that crashed or timed out says nothing of its length. One that failed may have stopped early.
const WHOLE: ReadonlySet<Outcome> = new Set(['passed', 'xpassed', 'xfailed', 'skipped'])
const BETTER_THAN_NOTHING: ReadonlySet<Outcome> = new Set(['failed', 'error', 'flaky'])

const smoothed = (old: number | undefined, seen: number): number =>
  Math.round((old === undefined ? seen : old + NEW_SHARE * (seen - old)) * 1000) / 1000

function nextSeconds({ outcome, seconds }: TestResult, old: number | undefined): number | undefined {
  const counts = WHOLE.has(outcome) || (old === undefined && BETTER_THAN_NOTHING.has(outcome))
  return counts ? smoothed(old, Math.min(Math.max(0, seconds), MOST_SECONDS)) : old
}

function parallelismOf(results: readonly RunResult[], old: number | undefined): number | undefined {
  const passed = results.filter(({ status, seconds }) => status === 'passed' && seconds > 0)
  if (passed.length === 0) return old
  const work = passed.reduce((sum, { tests }) => tests.reduce((more, { seconds }) => more + seconds, sum), 0)
  const value = smoothed(old, work / passed.reduce((sum, { seconds }) => sum + seconds, 0))
  return value > 1 ? value : undefined
}

/** It changes `old`'s pairs in place, since collecting 100,000 copies takes as long as the merge. */
function mergeFlavor(
  { results, tests, isComplete }: AuditedFlavor,
  old: FlavorTimings | undefined,
  shared: ReadonlyMap<string, number>,
  isScheduledRun: boolean,
): FlavorTimings {
  const ordinaryCount = old?.tests.length ?? 0
  const all = old?.tests.concat(old.scheduled) ?? []
  const places = new Map<string, number>()
  all.forEach((timing, place) => void places.set(timing[0], place))
  const seen = new Uint8Array(all.length + tests.length)
  tests.forEach((test) => {
    const place = places.get(test.id) ?? all.length
    const timing = all[place]
    const seconds = nextSeconds(test, timing?.[1] ?? shared.get(test.id))
    if (seconds === undefined) return
    seen[place] = 1
    if (timing) timing[1] = seconds
    else {
      all.push([test.id, seconds])
      places.set(test.id, place)
    }
  })
  const merged = { tests: [] as Timing[], scheduled: [] as Timing[] }
  all.forEach((timing, place) => {
    const isScheduledOnly = place >= ordinaryCount && (isScheduledRun || !seen[place])
    // Only a full list of the tests shows which are gone, and only a scheduled run lists the scheduled ones.
    const isGone = !seen[place] && isComplete && (isScheduledRun || !isScheduledOnly)
    if (!isGone) merged[isScheduledOnly ? 'scheduled' : 'tests'].push(timing)
  })
  return { ...merged, parallelism: parallelismOf(results, old?.parallelism) }
}

/** Flavors that did not run keep their timings. */
function mergeTimings(timings: Timings, { plan, flavors }: Audit): Timings {
  const merged = new Map(timings.flavors)
  const shared = new Map(timings.shared)
  for (const audited of flavors) {
    const { name } = audited.flavor
    if (audited.results.length > 0)
      merged.set(name, mergeFlavor(audited, merged.get(name), shared, plan.is_scheduled_run))
  }
  return { ...timings, flavors: merged }
}

/** Says whether it wrote the file. Timings are never worth a red gate. */
export function updateTimings(workspace: string, file: string, audit: Audit, log: Log): boolean {
  if (audit.flavors.every(({ results }) => results.length === 0)) return false
  const { timings, isNewer } = loadTimings(workspace, file, log)
  if (isNewer) return false
  const path = resolve(workspace, file)
  try {
    mkdirSync(dirname(path), { recursive: true })
    replaceFile(path, [timingsJson(mergeTimings(timings, audit)), '\n'])
  } catch (error) {
    log.warning(`The timings could not be saved to ${file}: ${messageOf(error)}. Check the input durations.`)
    return false
  }
  log.info(`Timings: merged into ${file}`)
  return true
}
