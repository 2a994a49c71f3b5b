import { quoted } from '../../common/wording.ts'
import { place } from '../../devices/placement.ts'
import { type SuiteContext, warn } from '../context.ts'
import { installPlugin, launcher } from './launch.ts'
import { reportCoverage, writeProjectJunit } from './reports.ts'
import type { Session } from './session.ts'
import { supervise } from './supervisor.ts'

function superviseIn(context: SuiteContext, processes: number | 'auto' | undefined): Promise<Session> {
  const demand = { processes: processes ?? 1, devicesPerProcess: context.settings.devices_per_process }
  const { slots, warning } = place(demand, context.hardware, context.launch.env)
  if (warning) warn(context, warning)
  return supervise(context, slots.length, launcher(context, slots, processes === undefined))
}

export async function runPytest(context: SuiteContext): Promise<void> {
  const { settings, runtime, ledger, clock, signal } = context
  const started = clock.now()
  await installPlugin(runtime)
  const first = await superviseIn(context, settings.processes)
  const { project, ids, queue, lostProcesses } =
    first.wantedProcesses === undefined ? first : await superviseIn(context, first.wantedProcesses)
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
      status: 'setup',
      message: `No test was selected${by && ` by ${by}`}${skipped}. Check pytest_marker, pytest_args and that the repository is checked out, or set allow_empty: true.`,
    })
  }
  if (project.coverage && ids.length > 0 && !signal.aborted)
    await reportCoverage(context, project.coverage, lostProcesses)
  if (project.junit) await writeProjectJunit(context, project.junit, clock.now() - started)
}
