import { explain } from '../common/errors.ts'
import { annotate } from '../gate/annotations.ts'
import { fetchFromStore } from '../gate/from-store.ts'
import { JUDGED_INPUTS, type Judgement, judge } from '../gate/judge.ts'
import { publish } from '../gate/publish.ts'
import { gateReport, headlineOf } from '../gate/report.ts'
import { leaveHistory } from '../history/leave.ts'
import { updateTimings } from '../history/merge-timings.ts'
import { loadTimings } from '../history/timings.ts'
import { apiOf, eventOf, runOf } from './github.ts'
import type { Step } from './step.ts'
import { storeContextOf } from './store.ts'

/** A verdict that could not be posted fails the gate, or the check would stay as it was with nobody told. */
async function published(step: Step, judgement: Judgement): Promise<Judgement> {
  const { token = '', status_context } = step.inputs(['token', 'status_context'])
  try {
    const publisher = {
      api: apiOf(step, token.trim()),
      run: runOf(step),
      // Read only where a status needs it.
      get event() {
        return eventOf(step)
      },
      log: step.log,
    }
    await publish(judgement, status_context?.trim(), publisher)
    return judgement
  } catch (error) {
    const finding = { kind: 'job', message: explain(error).message, isFatal: true } as const
    return { ...judgement, isGreen: false, findings: [...judgement.findings, finding] }
  }
}

export async function gate(step: Step): Promise<boolean> {
  const { log, workspace, runAttempt } = step
  const fetched = await fetchFromStore(step.inputs(['plan', 'store']), storeContextOf(step))
  const judgement = await published(step, judge(step.inputs(JUDGED_INPUTS), workspace, runAttempt, fetched))
  const { isGreen, audit } = judgement
  annotate(judgement.findings, log)
  const file = step.inputs(['durations']).durations?.trim()
  // Read before this run is merged into it.
  const seeds = file && fetched.store ? loadTimings(workspace, file, log).timings : undefined
  const durations_updated = !!file && !!audit && updateTimings(workspace, file, audit, log)
  log.info(headlineOf(judgement))
  step.setOutputs({ success: isGreen, failure: !isGreen, result: isGreen ? 'success' : 'failure', durations_updated })
  step.summarise(gateReport(judgement))
  if (fetched.store && audit?.plan.store) {
    const run = {
      ...audit.plan.store,
      isScheduledRun: audit.plan.is_scheduled_run,
      flavors: audit.flavors,
      evidence: audit.flavors.flatMap(({ evidence }) => evidence ?? []),
    }
    await leaveHistory(fetched.store, run, log, seeds)
  }
  return isGreen
}
