import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { messageOf } from '../ports/errors.ts'
import type { Log } from '../ports/log.ts'
import { quoted } from '../ports/wording.ts'
import { readTextFile } from '../settings/text-file.ts'
import { isMapping } from '../settings/yaml.ts'

export const TIMINGS_VERSION = 1
const MOST_BYTES = 256 * 1024 * 1024
// Eleven days. No job lasts that long.
export const MOST_SECONDS = 1e6

/** Each test's seconds, by its id. */
export type Seconds = Readonly<Record<string, number>>

export interface FlavorTimings {
  tests: Seconds
  /** Those seen only in scheduled runs, so that other runs neither count nor forget them. */
  scheduled_tests?: Seconds
  /** Seconds of tests done in a second of a job, where several processes made that more than one. */
  parallelism?: number
}

/** The content of a timings file. */
export interface Timings {
  version: typeof TIMINGS_VERSION
  flavors: Readonly<Record<string, FlavorTimings>>
  /** From a pytest-split file, for every flavor that has none of its own. */
  shared?: Seconds
}

export const NO_TIMINGS: Timings = { version: TIMINGS_VERSION, flavors: {} }

class NewerFormat extends Error {}

function checkedSeconds(raw: unknown): Seconds {
  if (!isMapping(raw)) throw new Error('it is not a map of tests to seconds')
  for (const id in raw) {
    const value = raw[id]
    if (typeof value !== 'number' || value < 0 || value > MOST_SECONDS)
      throw new Error(`${quoted(id)} has ${quoted(value)}, which is no number of seconds`)
  }
  return raw as Seconds
}

function checkedFlavor(raw: unknown): FlavorTimings {
  const { tests, scheduled_tests, parallelism } = isMapping(raw) ? raw : ({} as Record<string, unknown>)
  return {
    tests: checkedSeconds(tests),
    scheduled_tests: scheduled_tests === undefined ? undefined : checkedSeconds(scheduled_tests),
    parallelism: typeof parallelism === 'number' && parallelism > 1 ? parallelism : undefined,
  }
}

/** Reads our format, or either of pytest-split's: a map, or its older list of pairs. */
export function parseTimings(text: string): Timings {
  const raw: unknown = JSON.parse(text)
  if (Array.isArray(raw) && raw.every(Array.isArray))
    return { ...NO_TIMINGS, shared: checkedSeconds(Object.fromEntries(raw as [string, unknown][])) }
  if (!isMapping(raw) || !('version' in raw)) return { ...NO_TIMINGS, shared: checkedSeconds(raw) }
  if (Number(raw.version) > TIMINGS_VERSION)
    throw new NewerFormat(`a later release wrote it, as version ${raw.version}`)
  if (raw.version !== TIMINGS_VERSION || !isMapping(raw.flavors)) throw new Error('it lacks a version or flavors')
  return {
    version: TIMINGS_VERSION,
    flavors: Object.fromEntries(Object.entries(raw.flavors).map(([name, entry]) => [name, checkedFlavor(entry)])),
    shared: raw.shared === undefined ? undefined : checkedSeconds(raw.shared),
  }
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

export function ownTimings({ flavors }: Timings, flavor: string): FlavorTimings | undefined {
  return Object.hasOwn(flavors, flavor) ? flavors[flavor] : undefined
}
