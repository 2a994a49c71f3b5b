import { expect, test } from 'vitest'
import { repeatCommand } from '../../src/run/repeat.ts'

const shard = { flavor: 'gpu-unit', worker_group: 2, total_workers: 3 }
const plan = { inputs: { retries: '1', base_image: 'planned', total_workers: 'auto' } }
const weigh = () => 1

test.each([
  [{ durations: 't.json' }, { weigh }, undefined, '--durations t.json --worker-group 2 --total-workers 3'],
  [{ plan: '{}' }, {}, plan, '--base-image planned --retries 1 --worker-group 2 --total-workers 3'],
  // A terminal lacks the plan's timings, so its shard would hold other tests.
  [{ base_image: 'own' }, { weigh, isScheduledRun: true }, plan, '--base-image own --retries 1 --is-scheduled-run'],
])('a run with %j is repeated with the flags it needs', (inputs, job, given, flags) => {
  expect(repeatCommand(inputs, { shard, ...job }, given, String)).toBe(`accel-test run gpu-unit ${flags}`)
})

test('no command is given where the plan could not keep its inputs', () => {
  expect(repeatCommand({}, { shard }, {}, String)).toBeUndefined()
})
