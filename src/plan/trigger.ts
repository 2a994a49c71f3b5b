import type { WorkflowEvent } from '../github/event.ts'

/** What the planner needs to know of the event. */
export interface Trigger {
  isScheduled: boolean
  isBeforeMerge: boolean
}

export const IN_A_TERMINAL: Trigger = { isScheduled: false, isBeforeMerge: false }

/** Where the event does not say, it is not before a merge, since that runs more. */
export function triggerOf({ name, ref, payload }: WorkflowEvent): Trigger {
  const main = payload.repository?.default_branch
  const isSideBranch = name === 'push' && ref.startsWith('refs/heads/') && !!main && ref !== `refs/heads/${main}`
  const isProposal = name.startsWith('pull_request') || name === 'merge_group' || !!payload.issue?.pull_request
  return { isScheduled: name === 'schedule', isBeforeMerge: isProposal || isSideBranch }
}
