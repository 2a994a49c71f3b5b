import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { folder } from '../support/files.ts'
import { testWith } from '../support/needs.ts'
import { runAction, runTests } from '../support/runner.ts'

const FILE = '.github/accel-test.yml'
const PASSES = { 'test_a.py': 'def test_a(): pass' }

/** The step failed with one error, whose first line is returned. */
function causeOf(run) {
  expect([run.code, run.errors.length], run.log).toEqual([1, 1])
  expect(run.log).not.toMatch(/^\s+at .*:\d+:\d+|failed unexpectedly/m)
  return run.errors[0].message.split('\n')[0]
}

function expectSetupFailure(run) {
  expect([run.outputs.status, run.result.status]).toEqual(['setup', 'setup'])
  expect(run.result.problems.map(({ message }) => message)).toEqual([run.errors[0].message])
  expect(run.junit).toMatch(/<testsuite .*errors="[1-9]/)
  expect(run.summary).toMatch(/^## ❌ .* failed in setup\n\n\*\*/)
}

describe('before an engine is asked', () => {
  test.each([
    [
      'an unknown flavor',
      { flavor: 'gpu-integraton' },
      {},
      /^Unknown flavor "gpu-integraton"\. Use one of: gpu-integration, tpu-integration(, [\w-]+){4}\.$/,
    ],
    ['no flavor', { flavor: '' }, {}, /^No flavor was given\. Set flavor to one of: tpu-unit, /],
    ['several flavors', { flavor: 'unit' }, {}, /^A run takes one flavor, .* Name one. In a workflow, mode: resolve/],
    [
      'an unknown key',
      {},
      { [FILE]: 'defaults:\n  retries: 1\n  pytest_markers: a' },
      /^\.github\/accel-test\.yml:3: unknown setting "pytest_markers"\. Did you mean "pytest_marker"\?$/,
    ],
    [
      'a key of the wrong type',
      {},
      { [FILE]: 'defaults:\n  timeout_minutes: 1h' },
      /^\.github\/accel-test\.yml:2: timeout_minutes must be a number, 0 or more, not "1h"\.$/,
    ],
    [
      'a near-miss file name',
      {},
      { '.github/accel_test.yml': '' },
      /^\.github\/accel_test\.yml looks like the settings file, .* Rename it to \.github\/accel-test\.yml/,
    ],
    [
      'a malformed marker',
      { pytest_marker: 'gpu AND slow' },
      {},
      /^The input pytest_marker must be a marker .*expected "and" or "or" \(in lower case\) but found "AND"/,
    ],
    [
      'a worker_group out of range',
      { worker_group: 5, total_workers: 4 },
      {},
      /^worker_group is 5, but total_workers is 4 .* Give a worker_group from 1 to 4/,
    ],
    [
      'a mistyped boolean',
      { is_scheduled_run: 'ture' },
      {},
      /^The input is_scheduled_run must be true or false, not "ture"\.$/,
    ],
    [
      'a fraction past 1',
      { xla_python_client_mem_fraction: 65 },
      {},
      /^The input xla_python_client_mem_fraction must be a fraction from 0 to 1, not "65"\.$/,
    ],
    [
      'a results_dir that is a file',
      { results_dir: 'out' },
      { out: '' },
      /^The results folder can't be made .* Set results_dir to a writable folder\.$/,
    ],
  ])('%s fails the run', async (_, inputs, files, cause) => {
    const engine = '#!/bin/sh\ntouch "$0.called"'
    const bin = folder({ docker: engine, podman: engine })
    const run = await runAction(
      '',
      { flavor: 'cpu-unit', base_image: 'python:3.12', ...inputs },
      { workspace: folder(files), env: { PATH: `${bin}:${process.env.PATH}` } },
    )
    expect(causeOf(run)).toMatch(cause)
    expectSetupFailure(run)
    expect(['docker', 'podman'].filter((name) => existsSync(join(bin, `${name}.called`)))).toEqual([])
  })
})

test.each([
  ['a mistyped mode', { mode: 'reslove' }, /^The input mode must be run or resolve, not "reslove"\.$/],
  ['a glob that matches nothing', { flavor: 'gpu-unit rocm-*' }, /^Unknown flavor "rocm-\*"\. Use one of: /],
  ['too many jobs', { total_workers: 50 }, /^The matrix would have 300 jobs, and GitHub allows 256\. Choose fewer/],
  ['deep nesting', { config: `x-a: ${'['.repeat(100_000)}` }, /^The input config, line 1: nested more than 32 levels/],
])('%s fails to resolve, and sets no output', async (_, inputs, cause) => {
  const run = await runAction('', { mode: 'resolve', flavor: 'all', ...inputs })
  expect(causeOf(run)).toMatch(cause)
  expect(run.outputs).toEqual({})
})

test('a mistake in the file is annotated at its line', async () => {
  const workspace = folder({ [FILE]: 'defaults:\n  retries: 1\n  required: ture' })
  const run = await runAction('', { mode: 'resolve', flavor: 'all' }, { workspace })
  expect(run.errors).toMatchObject([{ file: FILE, line: '3' }])
})

test('with no engine installed, the cure is to start one or to run in place', async () => {
  const run = await runTests(PASSES, { base_image: 'python:3.12' }, { env: { PATH: folder() } })
  expect(causeOf(run)).toMatch(/^No container engine answers \(docker is not installed.* or set runtime: host/)
  expect(run.outputs.status).toBe('infrastructure')
})

testWith('pytest').for([
  [
    'no image for an engine',
    PASSES,
    { runtime: 'docker' },
    /^runtime is docker, but there is no image\. Set base_image/,
  ],
  ['no Python', PASSES, { python: 'pyhton3' }, /^Python was not found as "pyhton3"\. Install it, or set python/],
  ['no pytest', PASSES, { python: 'python3 -S -E' }, /^pytest is not installed for .* Install .*pytest 7\+/],
  [
    'a collection error',
    { ...PASSES, 'test_b.py': 'import flux' },
    {},
    /^Collecting test_b\.py failed: ModuleNotFoundError: No module named 'flux'\. Fix it/,
  ],
  [
    'no test selected',
    PASSES,
    { pytest_marker: 'tpu' },
    /^No test was selected by the marker .*tpu.* allow_empty: true/,
  ],
  [
    'a -k that selects nothing',
    PASSES,
    { pytest_args: '-k nope' },
    /^No test was selected by .*the arguments "-k nope"/,
  ],
  ['no checkout', {}, {}, /^No test was selected.* the repository is checked out/],
  [
    'every test skipped',
    { 'test_a.py': 'import pytest\ndef test_a(): pytest.skip("no GPU")' },
    {},
    /^No test passed: every test was skipped, as with "no GPU"\. .* allow_empty: true/,
  ],
])('%s fails the run', async ([, files, inputs, cause]) => {
  const run = await runTests(files, inputs, { env: { PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1' } })
  expect(causeOf(run)).toMatch(cause)
  expectSetupFailure(run)
})

test('a device that is only called gpu gets a warning, unless its check is off', async () => {
  const inputs = { flavor: 'gpu-unit', config: '{ devices: { gpu: }, suites: { unit: } }', setup: 'exit 1' }
  const [bare, off] = await Promise.all([runAction('', inputs), runAction('', { ...inputs, device_check: 'off' })])
  expect(bare.warnings).toMatchObject([
    { message: expect.stringMatching(/^device_type "gpu" names no vendor, .* Set it/) },
  ])
  expect(bare.summary).toContain('names no vendor')
  expect(off.warnings).toEqual([])
})
