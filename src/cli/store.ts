import { systemClock } from '../common/clock.ts'
import { UserError } from '../common/errors.ts'
import type { Log } from '../common/log.ts'
import { originOf } from '../git/checkout.ts'
import { connect } from '../github/client.ts'
import type { StoreContext } from '../store/store.ts'

/** How a terminal opens a store. The variables are those of GitHub's own `gh`. */
export function terminalStoreContext(workspace: string, temp: string, log: Log): StoreContext {
  const { env } = process
  async function repository(): Promise<string> {
    const named = env.GH_REPO || env.GITHUB_REPOSITORY || (await originOf(workspace)) || ''
    const [, found] = /(?:^|[:/])([\w-]+\/(?!\.\.?$)[\w.-]+?)(?:\.git)?\/?$/.exec(named) ?? []
    if (found) return found
    throw new UserError(
      'bad-input',
      '--store github needs to know the repository, and this folder has no remote called origin. Set GH_REPO to owner/name.',
    )
  }
  return {
    ...{ env, workspace, temp, log, repository },
    clock: systemClock,
    runAttempt: 1,
    event: undefined,
    async api() {
      const token = env.GH_TOKEN || env.GITHUB_TOKEN
      if (!token) throw new UserError('bad-input', 'Set GH_TOKEN or GITHUB_TOKEN to a token with "actions: read".')
      const apiUrl = env.GITHUB_API_URL || 'https://api.github.com'
      return connect({ token, apiUrl, repository: await repository(), clock: systemClock, log })
    },
    commentRuns: async () => [],
  }
}
