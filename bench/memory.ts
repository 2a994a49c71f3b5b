// The action's own memory, with very many tests and with very much output.
import { checked } from './harness/compare.ts'
import { options } from './harness/options.ts'
import { allPassed, emptyTests, measureSuite, PYTHON, requireModules } from './harness/pytest.ts'
import { seconds, table, target } from './harness/report.ts'
import { scratch } from './harness/scratch.ts'

const { tests, megabytes, python } = options({ tests: 100_000, megabytes: 1000, python: PYTHON })

/** A test for each megabyte. */
const printing = (line: string): Record<string, string> => ({
  'test_output.py': `import os, pytest

@pytest.mark.parametrize("n", range(${megabytes}))
def test_output(n):
    os.write(1, b"${line}" * 100_000)
`,
})

// Parameters, since compiling as many functions would take longer than running them.
const manyTests = {
  'test_many.py': `import pytest

@pytest.mark.parametrize("n", range(${tests}), ids="float32-batch{}-heads16-causal".format)
def test_attention_matches_reference(n):
    pass
`,
}

requireModules(python, 'pytest')
const run = (files: Record<string, string>, settings = {}, env = {}) =>
  measureSuite({ cwd: scratch(files), python }, settings, env)
const printedAll = ({ logBytes }: { logBytes: number }): boolean => logBytes >= megabytes * 1e6

const samples = {
  'One test': checked(await run(emptyTests(1)), allPassed(1)),
  [`${tests.toLocaleString('en')} tests`]: checked(await run(manyTests), allPassed(tests)),
  [`${megabytes} MB of lines`]: checked(await run(printing('loss 0.25\\n'), { pytest_args: '-s' }), printedAll),
  [`${megabytes} MB with no line break, from two processes, with a secret to mask`]: checked(
    await run(printing('loss 0.25 '), { pytest_args: '-s', processes: '2' }, { HF_TOKEN: 'hf_not_a_real_one' }),
    printedAll,
  ),
}
const rows = Object.entries(samples).map(([name, { peakMiB, wallSeconds }]) => [
  name,
  `${peakMiB?.toFixed(0)} MiB`,
  seconds(wallSeconds),
])
console.log(table(['', 'Peak memory', 'Wall time'], rows))
target('Highest peak in MiB', Math.max(...Object.values(samples).map(({ peakMiB = Number.NaN }) => peakMiB)), 250)
