import { UserError } from '../common/errors.ts'
import { type Plan, readPlan } from '../plan/plan.ts'
import { getPlannerFiles, type PlannerFiles } from '../plan/planner-files.ts'
import { locationOf, openStore, plannedLocation } from '../store/open.ts'
import type { Store, StoreContext } from '../store/store.ts'
import { downloadResults } from './download.ts'
import type { Stored } from './stored.ts'

/** What the gate got from the plan's store, or else why not. */
export interface Fetched {
  store?: Store
  files?: PlannerFiles
  results?: Stored[]
  error?: unknown
}

function planIfSound(typed: string | undefined): Plan | undefined | 'unsound' {
  try {
    return readPlan(typed)
  } catch {
    return 'unsound'
  }
}

/** It throws nothing, so that there is always a verdict to post. An unsound plan is the judge's to report. */
export async function fetchFromStore(
  inputs: { plan: string | undefined; store: string | undefined },
  context: StoreContext,
): Promise<Fetched> {
  const plan = planIfSound(inputs.plan)
  try {
    if (!plan && locationOf(inputs.store, context.workspace))
      throw new UserError('bad-input', "The input store needs plan beside it. Pass the planner's plan output.")
    if (!plan || plan === 'unsound') return {}
    const location = plannedLocation(plan.store?.location, inputs.store, context)
    if (!location || !plan.store) return {}
    const store = await openStore(location, context, plan.store.run)
    const files = await getPlannerFiles(store, plan.store, context)
    return { store, files, results: plan.flavors.length > 0 ? await downloadResults(store, plan, context) : [] }
  } catch (error) {
    return { error }
  }
}
