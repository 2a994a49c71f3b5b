import { systemClock } from '../common/clock.ts'
import { UserError } from '../common/errors.ts'
import { quoted } from '../common/wording.ts'
import { RELEASE_INPUTS, readOptions } from '../release/options.ts'
import { headlineOf, publishRelease, releaseSummary } from '../release/publish.ts'
import { apiOf, eventOf } from './github.ts'
import type { Step } from './step.ts'

export async function release(step: Step): Promise<boolean> {
  const { env, log, workspace } = step
  const inputs = step.inputs(RELEASE_INPUTS)
  const repository = inputs.repository?.trim() || env.GITHUB_REPOSITORY || ''
  if (!/^[\w.-]+\/[\w.-]+$/.test(repository))
    throw new UserError('bad-input', `The input repository must be owner/name, not ${quoted(repository)}.`)
  const isOwn = repository.toLowerCase() === env.GITHUB_REPOSITORY?.toLowerCase()
  const options = readOptions(inputs, eventOf(step), workspace, isOwn)
  const token = inputs.token?.trim() || env.GITHUB_TOKEN
  if (!token)
    throw new UserError(
      'bad-input',
      "The input token is empty. Leave it out to use the workflow's own, or check the secret's name.",
    )
  const published = await publishRelease(options, { api: apiOf(step, token, repository), clock: systemClock, log })
  const { id, html_url: url, upload_url } = published.release
  log.info(`${headlineOf(published)}: ${url}`)
  step.setOutputs({ url, id, upload_url, assets: published.assets.map(({ uploader: _, ...asset }) => asset) })
  step.summarise(releaseSummary(published))
  return true
}
