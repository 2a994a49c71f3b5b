import { counted } from '../../ports/wording.ts'
import { loadCatalogue } from '../../settings/catalogue.ts'
import { BUILT_IN_FILTERS } from '../../settings/filters.ts'
import { type Flavor, resolveFlavor, runsPytest } from '../../settings/flavor.ts'
import type { Inputs } from '../../settings/inputs.ts'
import { readInputLayer } from '../../settings/values.ts'
import { columns } from '../table.ts'
import { hostOf, type Terminal } from '../terminal.ts'
import { count, type Tally } from './count.ts'
import { settingsFindings, tallyFindings, unselectedOf } from './findings.ts'

const MOST_LISTED = 50

export interface Switches {
  settingsOnly?: boolean
  allowUnselected?: boolean
}

function row({ name, settings }: Flavor, tally: Tally | undefined): string[] {
  const { ordinary, scheduled } = tally?.counts.get(name) ?? {}
  const noun = settings.steps ? 'step' : settings.notebooks ? 'notebook' : 'test'
  const more = scheduled === ordinary ? '' : ` (${scheduled} when scheduled)`
  return [
    name,
    ordinary === undefined ? '-' : counted(ordinary, noun) + more,
    runsPytest(settings) ? settings.pytest_marker : '',
  ]
}

function unselectedText(ids: readonly string[], flavors: readonly Flavor[]): string[] {
  if (ids.length === 0) return ['Every test is in a flavor.']
  return [
    `No flavor selects ${counted(ids.length, 'test')}:`,
    ...ids.slice(0, MOST_LISTED).map((id) => `  ${id}`),
    ...(ids.length > MOST_LISTED ? [`  and ${ids.length - MOST_LISTED} more, which --json lists`] : []),
    ...(flavors.some(({ settings }) => settings.steps)
      ? ['Steps are not looked into, and may run some of these.']
      : []),
  ]
}

/** Says whether all is well. */
export async function check(
  inputs: Inputs,
  { settingsOnly, allowUnselected }: Switches,
  terminal: Terminal,
): Promise<boolean> {
  const { workspace, log, print } = terminal
  const layer = readInputLayer(inputs)
  const catalogue = loadCatalogue(workspace, inputs.config)
  log.info(`Settings: ${catalogue.description}`)
  const flavors = catalogue.flavors.map((source) => resolveFlavor(source, layer))
  const usesImages = Boolean(layer.runtime || layer.base_image)
  const tally = settingsOnly ? undefined : await count(flavors, hostOf(terminal), usesImages)
  const filters = [...BUILT_IN_FILTERS, ...catalogue.filters.map(({ name }) => name)]
  const found = [settingsFindings(flavors, filters), ...(tally ? [tallyFindings(flavors, tally)] : [])]
  const errors = found.flatMap((findings) => findings.errors)
  const warnings = found.flatMap((findings) => findings.warnings)
  const unselected = tally && unselectedOf(tally)
  if (unselected?.length && !allowUnselected)
    errors.push(
      `${counted(unselected.length, 'test')} would never run. Mend the markers or the paths, or pass --allow-unselected.`,
    )

  const data = flavors.map(({ name }) => {
    const { ordinary = null, scheduled = null } = tally?.counts.get(name) ?? {}
    return { flavor: name, selected: ordinary, selected_when_scheduled: scheduled }
  })
  const table = columns([['FLAVOR', 'SELECTS', 'MARKER'], ...flavors.map((flavor) => row(flavor, tally))])
  const text = [table, ...(unselected ? ['', ...unselectedText(unselected, flavors)] : [])].join('\n')
  print({ flavors: data, unselected: unselected ?? null, errors, warnings }, text)
  for (const warning of warnings) log.warning(warning)
  for (const error of errors) log.error(error)
  return errors.length === 0
}
