import type { Settings } from '../settings/flavor.ts'

export interface RunKind {
  isScheduledRun: boolean
  /** A terminal counts as that. */
  isBeforeMerge: boolean
  /** By `/bot run --disable-reuse-test`. */
  isDisabled?: boolean
}

/** Whether tests are left out. Otherwise all run, and show whether the rule holds. */
export function isActive({ reuse }: Settings, { isScheduledRun, isBeforeMerge, isDisabled }: RunKind): boolean {
  return !isScheduledRun && !isDisabled && (reuse === 'always' || (reuse === 'pre-merge' && isBeforeMerge))
}
