import { split } from 'shlex'
import { asset } from '../../common/assets.ts'
import type { Installed } from '../../results/model.ts'
import { finish } from '../../runtime/finish.ts'
import { reportIn } from '../../runtime/report.ts'
import { usesPytest } from '../../settings/flavor.ts'
import type { Sandbox } from '../../suites/context.ts'

/** Notes in the result what the work runs in. It is only evidence, so nothing here fails a job. */
export async function describeSandbox(sandbox: Sandbox): Promise<void> {
  const { settings, runtime, launch, ledger, clock, signal } = sandbox
  if (sandbox.image) {
    ledger.environment.image = ledger.clean(sandbox.image)
    ledger.environment.image_id = (await sandbox.imageId?.().catch(() => undefined)) ?? null
  }
  // pytest's own process tells the rest, which saves starting another.
  if (usesPytest(settings)) return
  const command = [...split(settings.python), '-c', asset('suites/pytest/accel_test/packages.py')]
  const { stdout } = await finish(runtime.start(command, launch), { clock, signal, seconds: 30 })
  Object.assign(ledger.environment, reportIn<Installed>(stdout))
}
