import { availableParallelism } from 'node:os'
import { UserError } from '../common/errors.ts'
import { acceleratorOf } from '../devices/catalogue.ts'
import { describeDevice } from '../results/describe.ts'
import { isFailure } from '../results/model.ts'
import { verdict } from '../results/verdict.ts'
import type { Secrets } from '../secrets/secrets.ts'
import { suiteOf } from '../suites/choose.ts'
import { warn } from '../suites/context.ts'
import type { Ledger } from '../suites/ledger.ts'
import { checkFrameworks } from './device/frameworks.ts'
import { checkMode, probeDevice, uncheckedDevice } from './device/probe.ts'
import type { Job } from './job.ts'
import { whyNotAllRan } from './nothing-ran.ts'
import type { Recorder } from './recorder.ts'
import { prepare } from './sandbox/scripts.ts'
import type { Sandbox } from './site.ts'

/** Where the work notes what it learns. */
interface Books {
  ledger: Ledger
  recorder: Recorder
  secrets: Secrets
}

/** What a job does in its open runtime: the device checks, the scripts between them, and the suite. */
export async function work(
  job: Job,
  sandbox: Sandbox,
  { ledger, recorder, secrets }: Books,
  seed: number,
): Promise<void> {
  const { settings, log } = sandbox
  const unchecked = uncheckedDevice(settings)
  if (unchecked) warn({ ledger, log }, unchecked)
  const probed = await probeDevice(sandbox)
  recorder.device = probed.report
  const grant = (): string => JSON.stringify(acceleratorOf(settings.device_type)?.granted(sandbox.launch.env))
  const firstGrant = grant()
  await prepare(sandbox, secrets)
  // A script may narrow the devices that the tests are given.
  const { report, ids } = grant() === firstGrant ? probed : await probeDevice(sandbox)
  recorder.device = report && { ...report, frameworks: await checkFrameworks(sandbox) }
  if (recorder.device) log.info(`Device: ${describeDevice(recorder.device)}`)
  const hardware = { deviceType: settings.device_type, ids, cores: availableParallelism() }
  const { shard, isScheduledRun, weigh } = job
  const filesFolder = recorder.folder.files
  await suiteOf(settings)({ ...sandbox, shard, isScheduledRun, weigh, hardware, ledger, seed, filesFolder })
  const problem = whyNotAllRan(job, ledger)
  if (problem) ledger.addProblem(problem)
}

/** Failures on a device or in a container that went away meanwhile are not the tests' fault. */
export async function blameRunnerIfBroken(sandbox: Sandbox | undefined, { problems, tests }: Ledger): Promise<void> {
  const status = verdict(problems, tests)
  if (!sandbox || (status !== 'failed' && status !== 'setup')) return
  const outage = await sandbox.runtime.outage()
  if (outage)
    throw new UserError(`On the runner ${sandbox.runner}, ${outage} during the job. Check its memory and its engine.`, {
      status: 'infrastructure',
    })
  if (checkMode(sandbox.settings) === 'auto' && tests.some(({ outcome }) => isFailure(outcome)))
    await probeDevice(sandbox)
}
