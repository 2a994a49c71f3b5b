import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { FULL_PYTHON } from './needs.ts'
import { runTests } from './runner.ts'

/** Runs a project without the plugins that happen to be installed, which slow every start. */
export const runPlain = (files, inputs = {}, options = {}) =>
  runTests(files, { ...inputs, env: { PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1', ...inputs.env } }, options)

/** Each outcome by the last part of its test's id. */
export const byName = ({ outcomes }) =>
  Object.fromEntries(Object.entries(outcomes).map(([id, outcome]) => [id.split('::').at(-1), outcome]))

/** The one entry of `result.json` whose id ends so. */
export function entry({ result }, ending) {
  const found = result.tests.filter(({ id }) => id.endsWith(ending))
  if (found.length !== 1) throw new Error(`${found.length} ids end with ${ending}`)
  return found[0]
}

/** Runs a project with just these of the common plugins, such as `xdist`. */
export const runWith = (plugins, files, { pytest_args = '', ...inputs } = {}) =>
  runPlain(files, {
    python: FULL_PYTHON,
    pytest_args: `${plugins.map((name) => `-p ${name}`).join(' ')} ${pytest_args}`,
    ...inputs,
  })

/** The lines of a file that the project wrote. */
export const linesOf = ({ workspace }, name) => readFileSync(join(workspace, name), 'utf8').trim().split('\n')

export const TWO_TESTS = 'def test_1(): pass\ndef test_2(): pass\n'
