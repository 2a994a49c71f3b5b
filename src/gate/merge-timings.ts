import { mkdirSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import {
  type FlavorTimings,
  loadTimings,
  MOST_SECONDS,
  ownTimings,
  type Seconds,
  type Timings,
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

type Draft = Record<string, number>

const smoothed = (old: number | undefined, seen: number): number =>
  Math.round((old === undefined ? seen : old + NEW_SHARE * (seen - old)) * 1000) / 1000

// With no prototype, a step may be called "constructor".
const draftOf = (seconds?: Seconds): Draft => Object.assign(Object.create(null), seconds)

function lookUp(seconds: Seconds | undefined, id: string): number | undefined {
  const value = seconds?.[id]
  return typeof value === 'number' ? value : undefined
}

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

function mergeFlavor(
  { results, isComplete }: AuditedFlavor,
  timings: Timings,
  name: string,
  isScheduledRun: boolean,
): FlavorTimings {
  const old = ownTimings(timings, name)
  // Only a full list of the tests shows which are gone, and only a scheduled run lists the scheduled ones.
  const tests = draftOf(isComplete ? undefined : old?.tests)
  const scheduled = draftOf(isComplete && isScheduledRun ? undefined : old?.scheduled_tests)
  for (const result of results) {
    for (const test of result.tests) {
      const { id } = test
      const ordinary = lookUp(old?.tests, id)
      const rare = lookUp(old?.scheduled_tests, id)
      const seconds = nextSeconds(test, ordinary ?? rare ?? lookUp(timings.shared, id))
      if (seconds === undefined) continue
      if (isScheduledRun && ordinary === undefined) scheduled[id] = seconds
      else {
        tests[id] = seconds
        if (rare !== undefined) delete scheduled[id]
      }
    }
  }
  return {
    tests,
    scheduled_tests: Object.keys(scheduled).length > 0 ? scheduled : undefined,
    parallelism: parallelismOf(results, old?.parallelism),
  }
}

/** Flavors that did not run keep their timings. */
export function mergeTimings(timings: Timings, { plan, flavors }: Audit): Timings {
  const merged = flavors
    .filter(({ results }) => results.length > 0)
    .map((audited) => [audited.flavor.name, mergeFlavor(audited, timings, audited.flavor.name, plan.is_scheduled_run)])
  return { ...timings, flavors: { ...timings.flavors, ...Object.fromEntries(merged) } }
}

/** Says whether it wrote the file. Timings are never worth a red gate. */
export function updateTimings(workspace: string, file: string, audit: Audit, log: Log): boolean {
  if (audit.flavors.every(({ results }) => results.length === 0)) return false
  const { timings, isNewer } = loadTimings(workspace, file, log)
  if (isNewer) return false
  const path = resolve(workspace, file)
  try {
    mkdirSync(dirname(path), { recursive: true })
    replaceFile(path, [JSON.stringify(mergeTimings(timings, audit), null, 1), '\n'])
  } catch (error) {
    log.warning(`The timings could not be saved to ${file}: ${messageOf(error)}. Check the input durations.`)
    return false
  }
  log.info(`Timings: merged into ${file}`)
  return true
}
