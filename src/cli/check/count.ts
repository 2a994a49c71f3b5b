import { existsSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import { UserError } from '../../common/errors.ts'
import { fileOf } from '../../results/test-id.ts'
import { prepare } from '../../run/sandbox/scripts.ts'
import { withSandbox } from '../../run/sandbox/with-sandbox.ts'
import {
  type Flavor,
  narrowingMarker,
  onlyCollects,
  runsPytest,
  type Settings,
  scheduledMarkerNames,
} from '../../settings/flavor.ts'
import { extractMarkers } from '../../settings/marker.ts'
import type { Caller, Sandbox } from '../../suites/context.ts'
import { listNotebooks } from '../../suites/notebooks/find.ts'
import { type Broken, type Listing, listTests } from '../../suites/pytest/listing.ts'

/** What the flavors select, by their names. A flavor that could not be counted is in `errors` instead. */
export interface Tally {
  /** `isPartial` where some of the flavor's modules could not be collected. */
  counts: Map<string, { ordinary: number; scheduled: number; isPartial?: boolean }>
  /** Each flavor's tests, by the ids that a run gives them. */
  ids: Map<string, string[]>
  /** Every test that was found, and whether a flavor selects it. */
  isSelected: Map<string, boolean>
  listings: Listing[]
  errors: Set<string>
  /** What could not be collected of the flavors' paths. */
  broken: Broken[]
  /** The same of the rest of the project, which no run would import. */
  brokenOutside: Broken[]
}

export interface CheckScope {
  usesImages: boolean
  /** Whether these are all the flavors, so that a test which none selects never runs. */
  isAll: boolean
}

function groups<T>(items: readonly T[], keyOf: (item: T) => unknown): [T, ...T[]][] {
  const byKey = new Map<string, [T, ...T[]]>()
  for (const item of items) {
    const key = JSON.stringify(keyOf(item))
    if (!byKey.get(key)?.push(item)) byKey.set(key, [item])
  }
  return [...byKey.values()]
}

/** Only where to look, with no device. In place, nothing is installed into the user's own Python. */
function lookingSettings(settings: Settings, usesImages: boolean): Partial<Settings> {
  const {
    python,
    env,
    working_directory: folder,
    base_image,
    build,
    runtime,
    install,
    package_installed,
    setup,
    volumes,
  } = settings
  const common = { python, env, device_type: 'cpu', container_resource_option: '' }
  if (usesImages && runtime !== 'host' && (base_image || build))
    return { ...common, working_directory: folder, base_image, build, install, package_installed, setup, volumes }
  const working_directory = isAbsolute(folder) && !existsSync(folder) ? '.' : folder
  return {
    ...common,
    working_directory,
    runtime: 'host',
    base_image: undefined,
    build: undefined,
    package_installed: true,
    setup: [],
  }
}

const argsOf = ({ settings }: Flavor): string[] => extractMarkers(settings.pytest_args).args

function record(tally: Tally, listing: Listing): void {
  tally.listings.push(listing)
  for (const id of listing.ids) if (!tally.isSelected.has(id)) tally.isSelected.set(id, false)
}

async function countTests(
  sandbox: Sandbox,
  flavors: readonly [Flavor, ...Flavor[]],
  markerNames: string[],
  tally: Tally,
): Promise<Listing> {
  const expressions = flavors.flatMap(({ settings }) =>
    [false, true].map((isScheduled): [string, string] => [
      settings.pytest_marker,
      narrowingMarker(settings, isScheduled),
    ]),
  )
  const listing = await listTests(sandbox, { args: argsOf(flavors[0]), expressions, markerNames, knownFiles: [] })
  record(tally, listing)
  tally.broken.push(...listing.broken)
  const isPartial = listing.broken.length > 0
  for (const [index, { name }] of flavors.entries()) {
    const [ordinary = [], scheduled = []] = listing.selections.slice(2 * index)
    tally.counts.set(name, { ordinary: ordinary.length, scheduled: scheduled.length, isPartial })
    tally.ids.set(
      name,
      scheduled.map((at) => listing.nodeIds[at] ?? ''),
    )
    for (const at of scheduled) tally.isSelected.set(listing.ids[at] ?? '', true)
  }
  return listing
}

/** With no arguments, to find the tests that lie outside every flavor's paths. */
async function countTheRest(
  sandbox: Sandbox,
  knownFiles: string[],
  markerNames: string[],
  tally: Tally,
): Promise<void> {
  try {
    const listing = await listTests(sandbox, { args: [], expressions: [], markerNames, knownFiles })
    record(tally, listing)
    tally.brokenOutside.push(...listing.broken)
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    tally.brokenOutside.push({ path: '.', cause: error.message })
  }
}

async function noting(tally: Tally, flavors: readonly Flavor[], step: () => Promise<void>): Promise<void> {
  try {
    await step()
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    tally.errors.add(`${flavors.map(({ name }) => name).join(', ')}: ${error.message}`)
  }
}

export const isComplete = ({ errors, broken }: Tally): boolean => errors.size === 0 && broken.length === 0

// Any other argument, such as -k or a node id, may leave out a part of a file.
const takesWholeFiles = (flavor: Flavor): boolean =>
  argsOf(flavor).every((arg) => !/^-(?!-ignore|[qsvx]+$)|^@|::/.test(arg))

async function countAt(
  sandbox: Sandbox,
  flavors: readonly Flavor[],
  { isAll }: CheckScope,
  tally: Tally,
): Promise<void> {
  const pytests = flavors.filter(({ settings }) => runsPytest(settings))
  const markerNames = [...new Set(pytests.flatMap(({ settings }) => scheduledMarkerNames(settings)))]
  const knownFiles = new Set<string>()
  for (const group of groups(pytests, argsOf)) {
    await noting(tally, group, async () => {
      const { ids } = await countTests(sandbox, group, markerNames, tally)
      if (takesWholeFiles(group[0])) for (const id of ids) knownFiles.add(fileOf(id))
    })
  }
  if (isAll && isComplete(tally) && pytests.length > 0 && pytests.every((flavor) => argsOf(flavor).length > 0))
    await countTheRest(sandbox, [...knownFiles], markerNames, tally)
  for (const flavor of flavors.filter(({ settings }) => settings.notebooks)) {
    await noting(tally, [flavor], async () => {
      const { found, unmatched } = await listNotebooks({ ...sandbox, settings: flavor.settings })
      tally.counts.set(flavor.name, { ordinary: found.length, scheduled: found.length })
      tally.ids.set(flavor.name, found)
      if (found.length > 0 && unmatched.length > 0 && !flavor.settings.allow_empty)
        throw new UserError('no-tests', `No notebook matches ${unmatched.join(', ')}. Check notebooks.`)
    })
  }
}

/** Collects once for each distinct place and set of arguments. */
export async function count(flavors: readonly Flavor[], caller: Caller, scope: CheckScope): Promise<Tally> {
  const tally: Tally = {
    counts: new Map(),
    ids: new Map(),
    isSelected: new Map(),
    listings: [],
    errors: new Set(),
    broken: [],
    brokenOutside: [],
  }
  for (const { name, settings } of flavors) {
    const steps = settings.steps?.map((step) => step.name)
    if (steps) tally.counts.set(name, { ordinary: steps.length, scheduled: steps.length })
    if (steps || onlyCollects(settings)) tally.ids.set(name, steps ?? [])
  }
  const collecting = flavors.filter(({ settings }) => runsPytest(settings) || settings.notebooks)
  for (const group of groups(collecting, ({ settings }) => lookingSettings(settings, scope.usesImages))) {
    const [first] = group
    const settings = { ...first.settings, ...lookingSettings(first.settings, scope.usesImages) }
    await noting(tally, group, () =>
      withSandbox({ ...first, settings }, caller, (sandbox) =>
        prepare(sandbox).then(() => countAt(sandbox, group, scope, tally)),
      ),
    )
  }
  return tally
}
