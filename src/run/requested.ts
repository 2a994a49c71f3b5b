import { UserError } from '../common/errors.ts'
import { checkedOutCommit } from '../git/checkout.ts'
import type { Request } from '../plan/request.ts'
import type { Caller, Job } from './job.ts'
import { secretNames } from './sandbox/environment.ts'

/** A comment's run checks out the default branch unless told otherwise, and that would pass for the pull request. */
export async function checkRequestedCommit(
  { sha }: Request,
  { settings }: Job,
  { workspace, log }: Caller,
): Promise<void> {
  const found = await checkedOutCommit(workspace, settings.working_directory)
  if (found === null) log.warning(`The workspace is no git repository, so nothing shows that this run tests ${sha}.`)
  else if (found !== sha) {
    throw new UserError(
      `The checkout is commit ${found}, but the request is for ${sha}. Give actions/checkout the bot's sha output as its ref.`,
    )
  }
}

/** For a fork's code. */
export function withoutSecrets({ job, caller }: { job: Job; caller: Caller }): { job: Job; caller: Caller } {
  const names = secretNames(job.settings)
  const without = (env: Readonly<Record<string, string>>): Record<string, string> =>
    Object.fromEntries(Object.entries(env).filter(([name]) => !names.includes(name)))
  caller.log.info(`This commit is a fork's, so the tests don't get ${names.join(', ')}.`)
  return {
    job: { ...job, settings: { ...job.settings, env: without(job.settings.env) } },
    caller: { ...caller, env: without(caller.env) },
  }
}
