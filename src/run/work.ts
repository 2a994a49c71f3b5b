import { UserError } from '../common/errors.ts'
import { acceleratorOf } from '../devices/catalogue.ts'
import { describeDevice } from '../results/describe.ts'
import { isFailure } from '../results/outcomes.ts'
import { verdict } from '../results/verdict.ts'
import { suiteOf } from '../suites/choose.ts'
import type { Sandbox } from '../suites/context.ts'
import { warn } from '../suites/context.ts'
import { checkFrameworks } from './device/frameworks.ts'
import { checkMode, probeDevice, uncheckedDevice } from './device/probe.ts'
import { whyNotAllRan } from './nothing-ran.ts'
import type { Recorder } from './recorder.ts'
import { prepare } from './sandbox/scripts.ts'

/** What a job does in its sandbox: the device checks, the scripts between them, and the suite. */
export async function work(sandbox: Sandbox, recorder: Recorder): Promise<void> {
  const { settings, log, ledger } = sandbox
  const unchecked = uncheckedDevice(settings)
  if (unchecked) warn(sandbox, unchecked)
  const probed = await probeDevice(sandbox)
  recorder.device = probed.report
  const grant = (): string => JSON.stringify(acceleratorOf(settings.device_type)?.granted(sandbox.launch.env))
  const firstGrant = grant()
  await prepare(sandbox)
  // A script may narrow the devices that the tests are given.
  const { report, ids } = grant() === firstGrant ? probed : await probeDevice(sandbox)
  recorder.device = report && { ...report, frameworks: await checkFrameworks(sandbox) }
  if (recorder.device) log.info(`Device: ${describeDevice(recorder.device)}`)
  await suiteOf(settings)({ ...sandbox, deviceIds: ids })
  const problem = whyNotAllRan(sandbox)
  if (problem) ledger.addProblem(problem)
}

/** Failures on a device or in a container that went away meanwhile are not the tests' fault. */
export async function blameRunnerIfBroken(sandbox: Sandbox): Promise<void> {
  const { problems, tests } = sandbox.ledger
  const status = verdict(problems, tests)
  if (status !== 'failed' && status !== 'setup') return
  const outage = await sandbox.runtime.outage()
  if (outage)
    throw new UserError(
      'runner-broken',
      `On the runner ${sandbox.runner}, ${outage} during the job. Check its memory and its engine.`,
    )
  if (checkMode(sandbox.settings) === 'auto' && tests.some(({ outcome }) => isFailure(outcome)))
    await probeDevice(sandbox)
}
