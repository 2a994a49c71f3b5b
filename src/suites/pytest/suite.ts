import { availableParallelism } from 'node:os'
import { quoted } from '../../common/wording.ts'
import { place } from '../../devices/placement.ts'
import { type Sandbox, warn } from '../context.ts'
import { installPlugin, launcher } from './launch.ts'
import { reportCoverage, writeProjectJunit } from './reports.ts'
import type { Session } from './session.ts'
import { supervise } from './supervisor.ts'

function superviseIn(sandbox: Sandbox, processes: number | 'auto' | undefined): Promise<Session> {
  const demand = { processes: processes ?? 1, devicesPerProcess: sandbox.settings.devices_per_process }
  const hardware = { deviceType: sandbox.settings.device_type, ids: sandbox.deviceIds, cores: availableParallelism() }
  const { slots, warning } = place(demand, hardware, sandbox.launch.env)
  if (warning) warn(sandbox, warning)
  return supervise(sandbox, slots.length, launcher(sandbox, slots, processes === undefined))
}

export async function runPytest(sandbox: Sandbox): Promise<void> {
  const { settings, runtime, ledger, clock, signal } = sandbox
  const started = clock.now()
  await installPlugin(runtime)
  const first = await superviseIn(sandbox, settings.processes)
  const { project, ids, queue, lostProcesses } =
    first.wantedProcesses === undefined ? first : await superviseIn(sandbox, first.wantedProcesses)
  if (!project) return
  if (queue && ids.length === 0 && !settings.allow_empty) {
    const args = settings.pytest_args.join(' ')
    const choosers = [project.marker && `the marker "${project.marker}"`, args && `the arguments ${quoted(args)}`]
    const by = choosers.filter(Boolean).join(' and ')
    const reason = ledger.tests.find(({ outcome }) => outcome === 'skipped')?.message
    const skipped = ledger.collected?.count
      ? `, and modules were skipped at import${reason ? `, as with "${reason}"` : ''}`
      : ''
    ledger.addProblem({
      code: 'no-tests',
      message: `No test was selected${by && ` by ${by}`}${skipped}. Check pytest_marker, pytest_args and that the repository is checked out, or set allow_empty: true.`,
    })
  }
  if (project.coverage && ids.length > 0 && !signal.aborted)
    await reportCoverage(sandbox, project.coverage, lostProcesses)
  if (project.junit) await writeProjectJunit(sandbox, project.junit, clock.now() - started)
}
