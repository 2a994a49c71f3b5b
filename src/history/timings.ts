import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { messageOf } from '../common/errors.ts'
import { isMapping } from '../common/json.ts'
import type { Log } from '../common/log.ts'
import { quoted } from '../common/wording.ts'
import { readTextFile } from '../settings/text-file.ts'

const TIMINGS_VERSION = 1
const MOST_BYTES = 256 * 1024 * 1024
const LINES_AT_ONCE = 500
// Eleven days. No job lasts that long.
export const MOST_SECONDS = 1e6

export type Timing = [id: string, seconds: number]

/** A list, in the file too, since V8 reads and writes an object of 100,000 keys several times as slowly. */
export type Seconds = readonly Timing[]

export interface FlavorTimings {
  tests: Seconds
  /** Those seen only in scheduled runs, so that other runs neither count nor forget them. */
  scheduled: Seconds
  /** Seconds of tests done in a second of a job, where several processes made that more than one. */
  parallelism: number | undefined
}

export interface TimingSource {
  flavors: { get(flavor: string): FlavorTimings | undefined }
  /** From a pytest-split file, for every flavor that has none of its own. */
  shared: Seconds
}

/** The content of a timings file. */
export interface Timings extends TimingSource {
  flavors: ReadonlyMap<string, FlavorTimings>
}

export const NO_TIMINGS: Timings = { flavors: new Map(), shared: [] }

class NewerFormat extends Error {}

/** Reads a map of ids to seconds, or a list of such pairs. */
function readSeconds(raw: unknown): Seconds {
  const list = isMapping(raw) ? Object.keys(raw).map((id) => [id, raw[id]]) : raw
  if (!Array.isArray(list) || !list.every(Array.isArray)) throw new Error('it is not a map of tests to seconds')
  const isSeconds = (value: unknown): boolean => typeof value === 'number' && value >= 0 && value <= MOST_SECONDS
  const odd = list.find((pair) => pair.length !== 2 || typeof pair[0] !== 'string' || !isSeconds(pair[1]))
  if (odd) throw new Error(`${quoted(odd)} is not a test with its seconds`)
  return list as Timing[]
}

function readFlavor(raw: unknown): FlavorTimings {
  const { tests, scheduled_tests = [], parallelism } = isMapping(raw) ? raw : ({} as Record<string, unknown>)
  return {
    tests: readSeconds(tests),
    scheduled: readSeconds(scheduled_tests),
    parallelism: typeof parallelism === 'number' && parallelism > 1 ? parallelism : undefined,
  }
}

/** Reads our format, or either of pytest-split's: a map, or its older list of pairs. */
export function parseTimings(text: string): Timings {
  const raw: unknown = JSON.parse(text)
  if (!isMapping(raw) || !('version' in raw)) return { ...NO_TIMINGS, shared: readSeconds(raw) }
  if (typeof raw.version !== 'object' && Number(raw.version) > TIMINGS_VERSION)
    throw new NewerFormat(`a later release wrote it, as version ${raw.version}`)
  if (raw.version !== TIMINGS_VERSION || !isMapping(raw.flavors)) throw new Error('it lacks a version or flavors')
  return {
    flavors: new Map(Object.entries(raw.flavors).map(([name, entry]) => [name, readFlavor(entry)])),
    shared: readSeconds(raw.shared ?? []),
  }
}

function* lines(seconds: Seconds): Generator<string> {
  yield '['
  for (let start = 0; start < seconds.length; start += LINES_AT_ONCE) {
    const text = JSON.stringify(seconds.slice(start, start + LINES_AT_ONCE)).slice(1, -1)
    // A quote that ends an id has a comma after it, so no id is broken.
    yield (start > 0 ? ',' : '') + text.replace(/\["(?!,)/g, '\n["')
  }
  yield ']'
}

/** The text of a timings file, in pieces, with a line for each test. */
export function* timingsJson({ flavors, shared }: Timings): Generator<string> {
  yield `{"version":${TIMINGS_VERSION},"flavors":{`
  for (const [index, [name, { tests, scheduled, parallelism }]] of [...flavors].entries()) {
    yield `${index > 0 ? ',' : ''}\n${JSON.stringify(name)}:{${parallelism ? `"parallelism":${parallelism},` : ''}"tests":`
    yield* lines(tests)
    yield ',\n"scheduled_tests":'
    yield* lines(scheduled)
    yield '}'
  }
  yield '},\n"shared":'
  yield* lines(shared)
  yield '}\n'
}

/** A file that can't be used costs a warning and the history. `isNewer` says that it is sound, but not ours to replace. */
export function loadTimings(workspace: string, file: string, log: Log): { timings: Timings; isNewer?: boolean } {
  const path = resolve(workspace, file)
  if (!existsSync(path)) {
    log.info(`Timings: none yet at ${file}`)
    return { timings: NO_TIMINGS }
  }
  try {
    return { timings: parseTimings(readTextFile(path, file, MOST_BYTES)) }
  } catch (error) {
    const reason = error instanceof SyntaxError ? 'it is not JSON' : messageOf(error).replace(/\.$/, '')
    log.warning(`The timings in ${file} are not used: ${reason}. Going on without history.`)
    return { timings: NO_TIMINGS, isNewer: error instanceof NewerFormat }
  }
}
