import { distance } from 'fastest-levenshtein'
import { counted, didYouMean, listed, quoted } from '../../ports/wording.ts'
import { uncheckedDevice } from '../../run/device-probe.ts'
import { effectiveMarker, type Flavor, onlyCollects, runsPytest } from '../../settings/flavor.ts'
import { parseMarker } from '../../settings/marker.ts'
import type { Tally } from './count.ts'

export interface Findings {
  errors: string[]
  warnings: string[]
}

/** What would fail only once a workflow has started. */
export function settingsFindings(flavors: readonly Flavor[], filters: readonly string[]): Findings {
  const errors = flavors.flatMap(({ name, settings }) => [
    ...settings.when_changed
      .filter((filter) => !filters.includes(filter))
      .map(
        (filter) => `${name}: when_changed names ${quoted(filter)}, which is no filter. ${didYouMean(filter, filters)}`,
      ),
    ...(onlyCollects(settings) && settings.collect.length === 0
      ? [`${name}: a build flavor needs steps or collect.`]
      : []),
  ])
  return { errors, warnings: [...new Set(flavors.flatMap(({ settings }) => uncheckedDevice(settings) ?? []))] }
}

const isNear = (a: string, b: string): boolean => distance(a.toLowerCase(), b.toLowerCase()) <= (a.length > 5 ? 2 : 1)

function markerWarnings(flavors: readonly Flavor[], { censuses }: Tally): string[] {
  if (censuses.length === 0) return []
  const used = new Set(censuses.flatMap((census) => census.used))
  const registered = new Set(censuses.flatMap((census) => census.registered))
  const named = new Map<string, string[]>()
  for (const { name, settings } of flavors.filter(({ settings }) => runsPytest(settings)))
    for (const marker of new Set(parseMarker(effectiveMarker(settings, false)).names))
      named.set(marker, [...(named.get(marker) ?? []), name])
  const inSettings = [...named]
    .filter(([marker]) => !used.has(marker) && !registered.has(marker))
    .map(([marker, names]) => {
      const near = [...used, ...registered].filter((known) => isNear(marker, known))
      return `No test has the marker "${marker}", which ${listed(names, 5)} select by. ${didYouMean(marker, near)}`.trim()
    })
  const inTests = [...used]
    .filter((marker) => !registered.has(marker) && !named.has(marker))
    .flatMap((marker) => {
      const near = [...named.keys()].filter((known) => isNear(marker, known))
      return near.length > 0
        ? `Tests have the marker "${marker}", which is not registered. ${didYouMean(marker, near)}`
        : []
    })
  return [...inSettings, ...inTests]
}

/** Undefined where a failed collection leaves that unknown. */
export function unselectedOf({ isSelected, errors, censuses }: Tally): string[] | undefined {
  const isKnown = censuses.length > 0 && errors.size === 0 && censuses.every((census) => census.errors.length === 0)
  return !isKnown ? undefined : [...isSelected].flatMap(([id, selected]) => (selected ? [] : id)).sort()
}

export function tallyFindings(flavors: readonly Flavor[], tally: Tally): Findings {
  const { counts, censuses } = tally
  const broken = [...new Set(censuses.flatMap(({ errors }) => errors))]
  const skipped = [...new Set(censuses.flatMap((census) => census.skipped))]
  const empty = flavors.filter(({ name, settings }) => counts.get(name)?.scheduled === 0 && !settings.allow_empty)
  const onlyScheduled = flavors.filter(({ name }) => counts.get(name)?.ordinary === 0 && counts.get(name)?.scheduled)
  const cure =
    'Install the project for this Python, name another with --python, or collect in the images with --runtime auto.'
  return {
    errors: [
      ...tally.errors,
      ...(broken.length > 0
        ? [`${counted(broken.length, 'module')} could not be collected: ${listed(broken, 5)}. ${cure}`]
        : []),
      ...empty.map(
        ({ name }) =>
          `${name} selects nothing, so its run would fail. Check its marker and paths, or set allow_empty: true.`,
      ),
    ],
    warnings: [
      ...markerWarnings(flavors, tally),
      ...onlyScheduled.map(({ name }) => `${name} selects tests only in a scheduled run.`),
      ...(skipped.length > 0 ? [`Skipped at import here, and so not counted: ${listed(skipped, 10)}.`] : []),
    ],
  }
}
