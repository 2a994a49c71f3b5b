import { availableParallelism } from 'node:os'
import { acceleratorOf } from '../devices/catalogue.ts'
import { UserError } from '../ports/errors.ts'
import { describeDevice } from '../results/describe.ts'
import { isFailure } from '../results/model.ts'
import { verdict } from '../results/verdict.ts'
import { suiteOf } from '../suites/choose.ts'
import { warn } from '../suites/context.ts'
import type { Ledger } from '../suites/ledger.ts'
import { checkMode, probeDevice, uncheckedDevice } from './device-probe.ts'
import { checkFrameworks } from './framework-check.ts'
import type { Job } from './job.ts'
import type { Recorder } from './recorder.ts'
import { prepare } from './scripts.ts'
import type { Secrets } from './secrets.ts'
import { shortfall } from './shortfall.ts'
import type { Site } from './site.ts'

/** Where the work notes what it learns. */
interface Books {
  ledger: Ledger
  recorder: Recorder
  secrets: Secrets
}

/** What a job does in its open runtime: the device checks, the scripts between them, and the suite. */
export async function work(job: Job, site: Site, { ledger, recorder, secrets }: Books, seed: number): Promise<void> {
  const { settings, log } = site
  const unchecked = uncheckedDevice(settings)
  if (unchecked) warn({ ledger, log }, unchecked)
  const probed = await probeDevice(site)
  recorder.device = probed.report
  const grant = (): string => JSON.stringify(acceleratorOf(settings.device_type)?.granted(site.launch.env))
  const firstGrant = grant()
  await prepare(site, secrets)
  // A script may narrow the devices that the tests are given.
  const { report, ids } = grant() === firstGrant ? probed : await probeDevice(site)
  recorder.device = report && { ...report, frameworks: await checkFrameworks(site) }
  if (recorder.device) log.info(`Device: ${describeDevice(recorder.device)}`)
  const hardware = { deviceType: settings.device_type, ids, cores: availableParallelism() }
  const { shard, isScheduledRun, weigh } = job
  const filesFolder = recorder.folder.files
  await suiteOf(settings)({ ...site, shard, isScheduledRun, weigh, hardware, ledger, seed, filesFolder })
  const problem = shortfall(job, ledger)
  if (problem) ledger.addProblem(problem)
}

/** Failures on a device or in a container that went away meanwhile are not the tests' fault. */
export async function blameRunnerIfBroken(site: Site | undefined, { problems, tests }: Ledger): Promise<void> {
  const status = verdict(problems, tests)
  if (!site || (status !== 'failed' && status !== 'setup')) return
  const outage = await site.runtime.outage()
  if (outage)
    throw new UserError(`On the runner ${site.runner}, ${outage} during the job. Check its memory and its engine.`, {
      status: 'infrastructure',
    })
  if (checkMode(site.settings) === 'auto' && tests.some(({ outcome }) => isFailure(outcome))) await probeDevice(site)
}
