import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { folder, ROOT } from '../support/files.ts'
import { IMAGE, testWith } from '../support/needs.ts'
import { runAction } from '../support/runner.ts'

function quickstart() {
  const workspace = folder()
  cpSync(join(ROOT, 'examples/quickstart'), workspace, { recursive: true })
  return workspace
}

testWith('pytest')('the example passes in place', async () => {
  const run = await runAction('', { flavor: 'cpu-unit' }, { workspace: quickstart() })
  expect(run.outputs, run.log).toMatchObject({ status: 'passed', passed: '4', failed: '0', container_id: '' })
  expect(run.code).toBe(0)
})

testWith('engine')('the example passes in a container, with its scheduled test on a schedule', async () => {
  const run = await runAction(
    '',
    { flavor: 'cpu-unit', base_image: IMAGE },
    { workspace: quickstart(), eventName: 'schedule' },
  )
  expect(run.outputs, run.log).toMatchObject({ status: 'passed', passed: '5', failed: '0' })
  expect(run.outputs.container_id).toMatch(/^[0-9a-f]{64}$/)
})
