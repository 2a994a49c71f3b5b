import type { StoreContext } from '../store/store.ts'
import type { PlanContext, RootInputs } from './inputs.ts'
import { type Resolution, resolveFlavors } from './resolve.ts'

/** `mode: resolve`, with the store that the inputs name. */
export async function makePlan(
  inputs: RootInputs,
  context: PlanContext,
  storeContext: () => Promise<StoreContext>,
  origin = '',
): Promise<Resolution> {
  if (!inputs.store || inputs.plan) return resolveFlavors(inputs, context, origin)
  // Loaded on demand, so that resolving without a store starts quickly.
  const [{ recall }, { putPlannerFiles }] = await Promise.all([import('./recall.ts'), import('./planner-files.ts')])
  const opener = await storeContext()
  const recalled = await recall(inputs, opener)
  const resolution = resolveFlavors(inputs, { ...context, recalled }, origin)
  if (recalled && resolution.files) await putPlannerFiles(recalled.store, recalled.planned, resolution.files, opener)
  return resolution
}
