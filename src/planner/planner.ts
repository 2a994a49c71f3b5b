import type { PlanContext, RootInputs } from '../plan/inputs.ts'
import { chooseFlavors, type Resolution, resolutionOf, resolveFlavors } from '../plan/resolve.ts'
import type { StoreContext } from '../store/store.ts'

/** `mode: resolve`, with the store that the inputs name. */
export async function makePlan(
  inputs: RootInputs,
  context: PlanContext,
  storeContext: () => Promise<StoreContext>,
  origin = '',
): Promise<Resolution> {
  // What follows is loaded on demand, so that resolving without a store starts quickly.
  const opener = inputs.store && !inputs.plan ? await storeContext() : undefined
  const recalled = opener && (await (await import('../plan/recall.ts')).recall(inputs, opener))
  if (!opener || !recalled) return resolveFlavors(inputs, context, origin)
  let choice = chooseFlavors(inputs, { ...context, recalled })
  for (const forecast of choice.flavors) {
    forecast.known = recalled.knownFailures(forecast.flavor)
    forecast.failedLast = recalled.failedLast(forecast.flavor)
  }
  if (choice.flavors.some(({ flavor }) => flavor.settings.reuse !== 'off'))
    choice = await (await import('./plan-reuse.ts')).withReuse(choice, inputs, recalled, opener)
  const resolution = resolutionOf(choice, inputs, { ...context, recalled }, origin)
  const { putPlannerFiles } = await import('../plan/planner-files.ts')
  if (resolution.files) await putPlannerFiles(recalled.store, recalled.planned, resolution.files, opener)
  return resolution
}
