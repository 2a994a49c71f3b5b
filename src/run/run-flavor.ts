import { resolve } from 'node:path'
import { checkedOutCommit } from '../git/checkout.ts'
import { weigher } from '../history/weights.ts'
import { type Assignment, resolveAssignment } from '../plan/assignment.ts'
import { flavorOutputs, type Outputs } from '../plan/matrix.ts'
import { type Plan, readPlan } from '../plan/plan.ts'
import type { Trigger } from '../plan/trigger.ts'
import { announce } from '../results/annotations.ts'
import { artifactName } from '../results/artifact-name.ts'
import { countsOf, type RunResult } from '../results/model.ts'
import { runSummary } from '../results/summary.ts'
import { Redactor } from '../secrets/redactor.ts'
import { type Inputs, ownInput } from '../settings/inputs.ts'
import { Ledger } from '../suites/ledger.ts'
import type { Caller, Job } from './job.ts'
import { Recorder } from './recorder.ts'
import { repeatCommand } from './repeat.ts'
import { checkRequestedCommit, withoutSecrets } from './requested.ts'
import { type Conclusion, runJob } from './run-job.ts'
import { secretNames } from './sandbox/environment.ts'

export interface RunReport {
  result: RunResult
  outputs: Outputs
  summary: string
}

function jobOf({ flavor, shards, group, isScheduledRun, weights }: Assignment, plan: Plan | undefined): Job {
  return {
    settings: flavor.settings,
    shard: { flavor: flavor.name, worker_group: group ?? 1, total_workers: shards },
    isScheduledRun,
    weigh: weights && weigher(weights),
    planId: plan?.id,
  }
}

/** A run that could not start leaves a result like any other, under the names that it was given. */
async function refuse(
  error: unknown,
  inputs: Inputs,
  caller: Caller,
  resultsDir: string | undefined,
  plan?: Plan,
): Promise<Conclusion> {
  const number = (text: string | undefined): number => (/^[1-9]\d{0,3}$/.test(text?.trim() ?? '') ? Number(text) : 1)
  const shard = {
    flavor: inputs.flavor?.trim().slice(0, 100) || 'unknown',
    worker_group: number(inputs.worker_group),
    total_workers: number(inputs.total_workers),
  }
  const identity = { plan_id: plan?.id ?? null, sha: await checkedOutCommit(caller.workspace), ...shard }
  const redactor = new Redactor()
  // The error may quote an input that holds a secret. The settings that would name them all could not be read.
  const secrets = inputs.secrets?.match(/\w+/g) ?? []
  for (const name of secretNames({ secrets })) redactor.add(caller.env[name] ?? '')
  const ledger = new Ledger(0, redactor)
  let recorder: Recorder
  try {
    recorder = new Recorder(identity, ledger, caller, resultsDir)
  } catch {
    // The folder that was asked for may be the very trouble.
    recorder = new Recorder(identity, ledger, caller, undefined)
  }
  recorder.addError(error)
  return {
    result: recorder.conclude(),
    resultsDir: recorder.folder.path,
    containerId: undefined,
    redact: (text) => redactor.text(text),
  }
}

/** `mode: run`. However it ends, there is a result, with outputs and a summary. */
export async function runFlavor(inputs: Inputs, caller: Caller, trigger: Trigger): Promise<RunReport> {
  const typedDir = ownInput(inputs, 'results_dir')
  const wantedDir = typedDir && resolve(caller.workspace, typedDir)
  let settingOutputs: Outputs = {}
  let command: string | undefined
  let conclusion: Conclusion
  let plan: Plan | undefined
  try {
    plan = readPlan(inputs.plan)
    const assignment = resolveAssignment(inputs, { ...caller, trigger }, plan)
    settingOutputs = flavorOutputs(assignment, assignment.group, assignment.isScheduledRun)
    const asked = { job: jobOf(assignment, plan), caller }
    if (plan?.request) await checkRequestedCommit(plan.request, asked.job, caller)
    const allowed = plan?.request?.allows_secrets === false ? withoutSecrets(asked) : asked
    conclusion = await runJob(allowed.job, allowed.caller, wantedDir)
    command = repeatCommand(inputs, allowed.job, plan, conclusion.redact)
  } catch (error) {
    conclusion = await refuse(error, inputs, caller, wantedDir, plan)
  }
  const { result, resultsDir, containerId } = conclusion
  announce(result, caller.log)
  const outputs = {
    ...settingOutputs,
    status: result.status,
    ...countsOf(result.tests),
    results_dir: resultsDir,
    artifact_name: artifactName(result),
    container_id: containerId ?? '',
  }
  return { result, outputs, summary: runSummary(result, command) }
}
