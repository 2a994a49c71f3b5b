// The ways in which pytest can end before or after its tests.
import { expect } from 'vitest'
import { testWith } from '../support/needs.ts'
import { runPlain } from '../support/pytest.ts'

const test = testWith('pytest')
const TWO_TESTS = 'def test_1(): pass\ndef test_2(): pass\n'

test.for([
  ['a crash at exit', 'import atexit, os\natexit.register(os.abort)', 'killed by SIGABRT after its last test'],
  ['an exit code from atexit', 'import atexit, os\natexit.register(os._exit, 3)', 'code 3, which no test explains'],
  ['a plugin that sets the status', 'def pytest_sessionfinish(session):\n session.exitstatus = 1', 'code 1, which no'],
  ['an exit in the last hooks', 'import os\ndef pytest_sessionfinish():\n os._exit(0)', 'code 0 after its last test'],
])('%s fails the job, and the results stand', async ([, conftest, cause]) => {
  const run = await runPlain({ 'conftest.py': conftest, 'test_a.py': TWO_TESTS })
  expect([run.outputs.status, ...Object.values(run.outcomes)]).toEqual(['failed', 'passed', 'passed'])
  expect(run.errors[0].message).toContain(cause)
})

test.for([
  ['a conftest that exits with 0', { 'conftest.py': 'import os\nos._exit(0)' }, 'exited with code 0 while starting'],
  [
    'a conftest that takes the loop',
    { 'conftest.py': 'import pytest\n@pytest.hookimpl(tryfirst=True)\ndef pytest_runtestloop(): return True' },
    'before any test ran',
  ],
  ['a plugin that runs nothing', { 'conftest.py': 'def pytest_runtest_protocol(): return True' }, 'did not run'],
  ['a module that exits with 0', { 'test_b.py': 'import sys\nsys.exit(0)' }, 'while collecting test_b.py'],
  ['a module that crashes', { 'test_b.py': 'import os\nos.abort()' }, 'SIGABRT while collecting test_b.py'],
  ['--collect-only', { 'pytest.ini': '[pytest]\naddopts = --collect-only' }, '--collect-only'],
  ['--setup-plan', { 'pytest.ini': '[pytest]\naddopts = --setup-plan' }, 'never called the test'],
])('%s is never green, even with allow_empty', async ([, files, cause]) => {
  const run = await runPlain({ 'test_a.py': TWO_TESTS, ...files }, { allow_empty: true })
  expect([run.code, run.outputs.status, run.outputs.passed]).toEqual([1, 'setup', '0'])
  expect(run.errors[0].message).toContain(cause)
})
