import { listed } from '../common/wording.ts'
import type { Flavor } from '../settings/flavor.ts'
import { type ChangeReport, isTouched } from './change-report.ts'
import { matchFlavors, unknownFlavor } from './names.ts'
import type { Selection } from './request.ts'

export interface LeftOut {
  flavor: string
  reason: string
}

export interface Criteria {
  /** The `flavor` input. */
  words: readonly string[]
  isBeforeMerge: boolean
  changes: ChangeReport | undefined
  selection: Selection
}

/** Why a flavor is left out. Undefined where it runs. */
type Reason = string | undefined

function ordinaryReason(flavor: Flavor, { words, isBeforeMerge, changes }: Criteria): Reason {
  const { trigger, multi_gpu, when_changed } = flavor.settings
  const touched = isTouched(flavor, changes)
  if (when_changed.length > 0 && !touched) return `nothing changed in ${listed(when_changed)}`
  if (words.includes(flavor.name) || words.includes(flavor.suite)) return undefined
  if (trigger === 'on-demand') return 'its trigger is on-demand, and it was not named'
  if (!isBeforeMerge) return undefined
  if (trigger === 'post-merge') return 'its trigger is post-merge'
  return multi_gpu && !touched ? 'it is multi_gpu, and has no when_changed to run it before a merge' : undefined
}

export function deviceNames({ device, settings }: Flavor): string[] {
  return settings.device_name ? [device, settings.device_name] : [device]
}

/** The bot's flags in the order of TensorRT-LLM's pipeline, each overruling those before it. */
function withFlags(ordinary: Reason, flavor: Flavor, selection: Selection): Reason {
  const { trigger, multi_gpu, stage } = flavor.settings
  const { post_merge, gpu_type } = selection
  let reason = ordinary
  if (post_merge && trigger !== 'on-demand' && (multi_gpu || trigger === 'post-merge')) reason = undefined
  if (selection.skip_test && stage !== 'build') reason = '--skip-test runs only build stages'
  if (selection.add_multi_gpu_test && multi_gpu && trigger === 'pre-merge') reason = undefined
  if (selection.only_multi_gpu_test) {
    const wanted = post_merge ? 'post-merge' : 'pre-merge'
    reason = multi_gpu && trigger === wanted ? undefined : `--only-multi-gpu-test runs only ${wanted} multi_gpu flavors`
  }
  if (selection.disable_multi_gpu_test && multi_gpu) reason = '--disable-multi-gpu-test leaves it out'
  if (gpu_type && !deviceNames(flavor).some((name) => gpu_type.includes(name)))
    reason = '--gpu-type names other devices'
  return reason
}

/** Divides the flavors that were asked for into those that run and those that don't. */
export function select(flavors: readonly Flavor[], criteria: Criteria): { chosen: Flavor[]; leftOut: LeftOut[] } {
  const { selection } = criteria
  const named = [...(selection.stage_list ?? []), ...(selection.extra_stage ?? [])]
  const unknown = named.find((name) => !flavors.some((flavor) => flavor.name === name))
  if (unknown !== undefined) throw unknownFlavor(unknown, flavors)
  const asked = new Set(matchFlavors(criteria.words, flavors))
  const chosen: Flavor[] = []
  const leftOut: LeftOut[] = []
  for (const flavor of flavors) {
    if (named.includes(flavor.name)) chosen.push(flavor)
    else if (asked.has(flavor)) {
      const flagged = withFlags(ordinaryReason(flavor, criteria), flavor, selection)
      const reason = selection.stage_list ? '--stage-list does not name it' : flagged
      if (reason) leftOut.push({ flavor: flavor.name, reason })
      else chosen.push(flavor)
    }
  }
  return { chosen, leftOut }
}
