import { UserError } from '../common/errors.ts'
import { settingNamed } from '../settings/declaration.ts'
import type { Forecast } from './forecast.ts'
import { freeze, sizeWarning } from './freeze.ts'
import type { RootInputs } from './inputs.ts'
import { loadFlavors, type PlanContext } from './inputs.ts'
import { checkWorkerGroup, flavorOutputs, matrixOf, type Outputs } from './matrix.ts'
import { matchFlavors } from './names.ts'
import { type LeftOut, select } from './select.ts'

const MOST_REPEATED_CHARACTERS = 8000

export interface Resolution {
  flavors: Forecast[]
  leftOut: LeftOut[]
  /** Empty unless the `flavor` input means one flavor. */
  fields: Outputs
  outputs: Outputs
  /** The text of the planner's files, which are still to be stored. */
  files?: string
}

function settingInputs(inputs: RootInputs): Record<string, string> | undefined {
  const given = Object.entries(inputs.given).filter(([name]) => name === 'config' || settingNamed(name))
  return JSON.stringify(given).length <= MOST_REPEATED_CHARACTERS ? Object.fromEntries(given) : undefined
}

/** `mode: resolve`. `origin` names the workflow run that the plan is for. */
export function resolveFlavors(inputs: RootInputs, context: PlanContext, origin = ''): Resolution {
  if (inputs.plan)
    throw new UserError(
      'bad-input',
      'mode: resolve makes a plan, and takes none. Remove mode to run a shard of this plan.',
    )
  const { words, group, request, changes } = inputs
  const { flavors: all, isScheduledRun, forecast } = loadFlavors(inputs, context)
  const isBeforeMerge = request !== undefined || context.trigger.isBeforeMerge
  const { chosen, leftOut } = select(all, { words, isBeforeMerge, changes, selection: request?.selection ?? {} })
  const flavors = chosen.map(forecast)

  // By what was asked for, so that these outputs don't come and go with the change.
  const [first, second] = matchFlavors(words, all)
  const only = first && !second ? (flavors.find(({ flavor }) => flavor === first) ?? forecast(first)) : undefined
  for (const asked of only ? [only] : flavors) checkWorkerGroup(group, asked)
  const fields = only ? flavorOutputs(only, group, isScheduledRun) : {}

  const matrix = matrixOf(flavors, group, isScheduledRun)
  const frame = { origin, is_scheduled_run: isScheduledRun, request, inputs: settingInputs(inputs), left_out: leftOut }
  const { plan, files } = freeze(flavors, frame, matrix, context.recalled?.planned)
  const excess = sizeWarning(matrix, plan)
  if (excess) context.log.warning(excess)
  const outputs = {
    ...fields,
    matrix,
    has_jobs: flavors.length > 0,
    plan,
    plan_id: plan.id,
    fail_fast: request?.fail_fast ?? false,
  }
  return { flavors, leftOut, fields, outputs, files }
}
