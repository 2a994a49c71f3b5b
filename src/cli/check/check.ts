import { counted } from '../../common/wording.ts'
import { matchFlavors } from '../../plan/names.ts'
import { loadCatalogue } from '../../settings/catalogue.ts'
import { BUILT_IN_FILTERS } from '../../settings/filters.ts'
import { type Flavor, resolveFlavor, usesPytest } from '../../settings/flavor.ts'
import type { Inputs } from '../../settings/inputs.ts'
import { readInputLayer } from '../../settings/values.ts'
import { suggestInit } from '../hints.ts'
import { columns } from '../table.ts'
import { callerOf, type Terminal } from '../terminal.ts'
import { count, countsIn, type Tally } from './count.ts'
import { byCause, overruledTriggers, type Strays, settingsFindings, straysOf, tallyFindings } from './findings.ts'
import { quarantineFindings, quarantineText } from './quarantine.ts'
import { workflowWarnings } from './workflows.ts'

const MOST_LISTED = 50

export interface Switches {
  settingsOnly?: boolean
  allowUnselected?: boolean
}

function row({ name, settings }: Flavor, tally: Tally | undefined): string[] {
  const { ordinary, scheduled, isPartial } = countsIn(tally, name)
  const noun = usesPytest(settings) ? 'test' : settings.steps ? 'step' : settings.notebooks ? 'notebook' : 'test'
  const more = scheduled === ordinary ? '' : ` (${scheduled} when scheduled)`
  return [
    name,
    ordinary === undefined ? '-' : counted(ordinary, noun) + (isPartial ? ' or more' : more),
    usesPytest(settings) ? settings.pytest_marker : '',
  ]
}

function straysText({ tests, modules }: Strays, flavors: readonly Flavor[]): string[] {
  if (tests.length + modules.length === 0) return ['Every test is in a flavor.']
  const list = (title: string, lines: readonly string[]): string[] => [
    ...(lines.length > 0 ? [title] : []),
    ...lines.slice(0, MOST_LISTED).map((line) => `  ${line}`),
    ...(lines.length > MOST_LISTED ? [`  and ${lines.length - MOST_LISTED} more, which --json lists`] : []),
  ]
  return [
    ...list(`No flavor selects ${counted(tests.length, 'test')}:`, tests),
    ...list("Outside the flavors' paths, these could not be collected:", byCause(modules)),
    ...(flavors.some(({ settings }) => settings.steps?.some(({ run }) => run))
      ? ['Some of these may run in a step with run, which check cannot see into.']
      : []),
  ]
}

function straysErrors({ tests, modules }: Strays): string[] {
  return [
    tests.length > 0 &&
      `${counted(tests.length, 'test')} would never run. Fix the markers or the paths, or pass --allow-unselected.`,
    modules.length > 0 &&
      "The tests in files that could not be collected would never run. Add the files to a flavor, exclude them with pytest's testpaths, or pass --allow-unselected.",
  ].filter((message) => message !== false)
}

/** Says whether all is well. */
export async function check(
  names: readonly string[],
  inputs: Inputs,
  { settingsOnly, allowUnselected }: Switches,
  terminal: Terminal,
): Promise<boolean> {
  const { workspace, log, print } = terminal
  const layer = readInputLayer(inputs)
  const catalogue = loadCatalogue(workspace, inputs.config)
  log.info(`Settings: ${catalogue.description}`)
  const flavors = matchFlavors(names, catalogue.flavors).map((source) => resolveFlavor(source, layer))
  const scope = {
    usesImages: Boolean(layer.runtime || layer.base_image) && layer.runtime !== 'host',
    isAll: flavors.length === catalogue.flavors.length,
  }
  const tally = settingsOnly ? undefined : await count(flavors, callerOf(terminal), scope)
  const filters = [...BUILT_IN_FILTERS, ...catalogue.filters.map(({ name }) => name)]
  const quarantine = quarantineFindings(catalogue.quarantine, catalogue.flavors, tally, Date.now())
  const found = [
    settingsFindings(flavors, filters),
    quarantine,
    ...(tally ? [tallyFindings(flavors, tally, scope)] : []),
  ]
  const errors = found.flatMap((findings) => findings.errors)
  const warnings = [
    ...found.flatMap((findings) => findings.warnings),
    ...overruledTriggers(catalogue.flavors),
    ...workflowWarnings(workspace, flavors),
  ]
  const strays = tally && scope.isAll ? straysOf(tally) : undefined
  if (strays && !allowUnselected) errors.push(...straysErrors(strays))

  const data = flavors.map(({ name }) => {
    const { ordinary = null, scheduled = null } = countsIn(tally, name)
    return { flavor: name, selected: ordinary, selected_when_scheduled: scheduled }
  })
  const table = columns([['FLAVOR', 'SELECTS', 'MARKER'], ...flavors.map((flavor) => row(flavor, tally))])
  const text = [table, ...quarantineText(quarantine), ...(strays ? ['', ...straysText(strays, flavors)] : [])].join(
    '\n',
  )
  print(
    {
      flavors: data,
      unselected: strays?.tests ?? null,
      uncollected: strays?.modules ?? null,
      quarantine: quarantine.entries,
      errors,
      warnings,
    },
    text,
  )
  for (const warning of warnings) log.warning(warning)
  for (const error of errors) log.error(error)
  if (errors.length > 0) suggestInit(terminal, inputs)
  return errors.length === 0
}
