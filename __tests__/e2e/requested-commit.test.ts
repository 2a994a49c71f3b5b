import { join } from 'node:path'
import { expect } from 'vitest'
import { commit, folder } from '../support/files.ts'
import { testWith } from '../support/needs.ts'
import { ONE_FLAVOR, runAction } from '../support/runner.ts'

async function runRequested(workspace, sha) {
  const asked = { version: 1, pull_request: 7, sha, selection: {}, fail_fast: true, reports: true }
  const request = { ...asked, status_context: 'accel-test', allows_secrets: true }
  const planned = await runAction('', {
    mode: 'resolve',
    flavor: 'all',
    config: ONE_FLAVOR,
    working_directory: 'lib',
    request,
  })
  return runAction('', { flavor: 'cpu-unit', plan: planned.outputs.plan }, { workspace })
}
const PROJECT = { 'lib/test_a.py': 'def test_a(): pass' }

testWith('pytest')("a checkout in a subfolder is held to the request's commit", async () => {
  const workspace = folder(PROJECT)
  const sha = commit(join(workspace, 'lib'))
  const [right, wrong] = await Promise.all([runRequested(workspace, sha), runRequested(workspace, 'f'.repeat(40))])
  expect([right.result.status, right.result.sha, right.warnings]).toEqual(['passed', sha, []])
  expect([wrong.codes, wrong.errors[0].message]).toEqual([['wrong-commit'], expect.stringContaining(sha)])
})

testWith('pytest')('with no repository, the run says that it proves no commit', async () => {
  const { result, warnings } = await runRequested(folder(PROJECT), 'f'.repeat(40))
  expect([result.sha, warnings]).toMatchObject([null, [{ message: expect.stringContaining('no git repository') }]])
})
