import { existsSync } from 'node:fs'
import { isAbsolute, relative, resolve } from 'node:path'
import { quote } from 'shlex'
import { UserError } from '../common/errors.ts'
import { oneFlavor } from '../plan/names.ts'
import { fileOf } from '../results/test-id.ts'
import { loadCatalogue } from '../settings/catalogue.ts'
import { resolveFlavor, type Settings, usesPytest } from '../settings/flavor.ts'
import type { Inputs } from '../settings/inputs.ts'
import { pytestArguments } from '../settings/kinds.ts'
import { namesPath } from '../settings/pytest-args.ts'
import { readInput, readInputLayer } from '../settings/values.ts'
import type { Terminal } from './terminal.ts'

/** Undefined where the settings or the name are wrong, which the run itself reports. */
function lookUp(name: string, flags: Inputs, workspace: string): { settings: Settings; names: string[] } | undefined {
  try {
    const { flavors } = loadCatalogue(workspace, flags.config)
    const { settings } = resolveFlavor(oneFlavor([name], flavors), readInputLayer(flags))
    return { settings, names: flavors.map((flavor) => flavor.name) }
  } catch (error) {
    if (error instanceof UserError) return undefined
    throw error
  }
}

/**
 * The `pytest_args` of a run with arguments after `--`. Options alone narrow the flavor, as `-k flash` is meant to.
 * Paths take the place of its arguments, and start from the folder `from` where they are found there.
 */
export function withExtraArguments(
  flavor: string,
  flags: Inputs,
  extra: readonly string[],
  { workspace, log }: Pick<Terminal, 'workspace' | 'log'>,
  from = workspace,
): { pytest_args: string; only?: string[] } {
  const found = lookUp(flavor, flags, workspace)
  const folder = found?.settings.working_directory ?? '.'
  const cwd = resolve(workspace, folder)
  const isIn = (base: string, arg: string): boolean => existsSync(resolve(base, fileOf(arg)))
  const namesTests = (_: string, index: number): boolean =>
    namesPath(extra, index, (arg) => isIn(cwd, arg) || isIn(from, arg))
  const [first = ''] = extra
  if (found?.names.includes(first) && !isIn(cwd, first) && !isIn(from, first))
    throw new UserError('unknown-flavor', `A run takes one flavor. Run ${flavor} and ${first} one after the other.`)

  const hasSteps = !!found?.settings.steps && usesPytest(found.settings)
  const typed = extra.map((arg, index) =>
    namesTests(arg, index) && (hasSteps || (from !== cwd && !isAbsolute(arg))) && !isAbsolute(folder) && isIn(from, arg)
      ? (relative(cwd, resolve(from, fileOf(arg))) || '.') + arg.slice(fileOf(arg).length)
      : arg,
  )
  const own = flags.pytest_args?.trim() ? [] : (found?.settings.pytest_args ?? [])
  const given = flags.pytest_args?.trim() === 'null' ? [] : readInput('pytest_args', pytestArguments, flags.pytest_args)
  const replaces = extra.some(namesTests)
  // Each step has paths of its own, among whose tests these choose.
  if (replaces && hasSteps) {
    const options = typed.filter((arg, index) => !namesTests(arg, index))
    return { pytest_args: JSON.stringify([...own, ...(given ?? []), ...options]), only: typed.filter(namesTests) }
  }
  if (replaces && own.length > 0) log.info(`Your paths replace the flavor's pytest_args: ${own.map(quote).join(' ')}`)
  return { pytest_args: JSON.stringify([...(replaces ? [] : own), ...(given ?? []), ...typed]) }
}
