import { isFailure } from '../results/outcomes.ts'
import { verdict } from '../results/verdict.ts'
import { finish } from '../runtime/finish.ts'
import type { Sandbox } from '../suites/context.ts'
import { brokenDuringJob } from '../suites/context.ts'

const LEAST_FREE_KIB = 1024

/** Asked where the work runs, which may be a container. An image without `df` has no answer. */
async function fullDisk({ runtime, launch, workspace, clock, signal }: Sandbox): Promise<string | undefined> {
  for (const folder of [launch.env.TMPDIR || '/tmp', workspace]) {
    const { stdout } = await finish(runtime.start(['df', '-Pk', folder], launch), { clock, signal, seconds: 10 })
    const [, size, free] = / (\d+) +\d+ +(\d+) +\d+% /.exec(stdout) ?? []
    if (Number(free) < Math.min(LEAST_FREE_KIB, Number(size) / 100)) return `the disk of ${folder} was full`
  }
  return undefined
}

/** Failures on a device, in a container or on a disk that gave out meanwhile are not the tests' fault. */
export async function blameRunnerIfBroken(sandbox: Sandbox): Promise<void> {
  const { problems, tests } = sandbox.ledger
  const status = verdict(problems, tests)
  const hasFailures = tests.some(({ outcome }) => isFailure(outcome))
  // An excused failure counts too: the device that it lost is no less lost.
  if (status !== 'failed' && status !== 'setup' && !(status === 'passed' && hasFailures)) return
  const outage = (await sandbox.runtime.outage()) ?? (await fullDisk(sandbox))
  if (outage) throw brokenDuringJob(sandbox, outage)
  if (hasFailures) await sandbox.deviceWatch?.verify()
}
