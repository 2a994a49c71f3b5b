import { type Note, Thread, verbatim } from '../checks/replies.ts'
import { runLink, type ThisRun } from '../checks/run.ts'
import { CommitCheck } from '../checks/status.ts'
import { type Api, hasStatus } from '../github/api.ts'
import { isCommitId, type WorkflowEvent } from '../github/event.ts'
import type { Request } from '../plan/request.ts'
import { messageOf, UserError } from '../ports/errors.ts'
import type { Log } from '../ports/log.ts'
import type { Judgement } from './judge.ts'
import { headlineOf } from './report.ts'

const MOST_CAUSES = 5

export interface Publisher {
  api: Api
  run: ThisRun
  event: WorkflowEvent
  log: Log
}

/** Returns the newer run that keeps the check, if there is one. */
async function postStatus(
  judgement: Judgement,
  sha: string,
  context: string,
  { api, run, log }: Publisher,
): Promise<number | undefined> {
  const state = judgement.isGreen ? 'success' : 'failure'
  const newer = await new CommitCheck(api, run, sha, context).post(state, headlineOf(judgement))
  log.info(
    newer ? `The status ${context} is left to the newer run ${newer}.` : `Posted ${state} as ${context} on ${sha}.`,
  )
  return newer
}

function kindOf({ isGreen, audit, jobs }: Judgement, { reports }: Request): Note['kind'] {
  if (!reports) return 'ended'
  if (isGreen) return audit?.flavors.length === 0 ? 'ended' : 'passed'
  return jobs.some(({ result }) => result === 'cancelled') ? 'ended' : 'failed'
}

function verdictReply(judgement: Judgement, request: Request, run: ThisRun, remark: string): string {
  const { isGreen, findings } = judgement
  const causes = findings.toSorted((a, b) => Number(b.isFatal) - Number(a.isFatal)).slice(0, MOST_CAUSES)
  return [
    `${isGreen ? '✅' : '❌'} The ${runLink(run)} on ${request.sha} ${isGreen ? 'passed' : 'failed'}. ${remark}`.trim(),
    causes.map(({ message }) => `- ${verbatim(message, 300)}`).join('\n') || verbatim(headlineOf(judgement)),
  ].join('\n\n')
}

async function answerRequest(judgement: Judgement, request: Request, publisher: Publisher): Promise<void> {
  const { api, run, log } = publisher
  const { sha, status_context: context } = request
  let remark = 'It was a partial run, so the required check is as it was.'
  try {
    if (!request.reports) return
    remark = "The required check could not be set: see that run's log."
    const newer = await postStatus(judgement, sha, context, publisher)
    remark = newer ? `The required check is left to the newer ${runLink(run, newer)}.` : ''
  } finally {
    await new Thread(api, request.pull_request)
      .reply(verdictReply(judgement, request, run, remark), {
        kind: kindOf(judgement, request),
        run: run.id,
        sha,
        context,
      })
      .catch((error) => log.warning(`The verdict could not be posted as a comment. ${messageOf(error)}`))
  }
}

/** A status on a pull request's test merge commit would make that commit the one judged. */
function testedCommit({ payload, sha }: WorkflowEvent): string {
  return payload.pull_request?.head.sha ?? payload.merge_group?.head_sha ?? sha
}

function hasReadOnlyToken({ name, payload: { pull_request: pull } }: WorkflowEvent): boolean {
  if (!pull || name === 'pull_request_target') return false
  return pull.head.repo?.full_name !== pull.base.repo?.full_name || pull.user?.login === 'dependabot[bot]'
}

async function postForEvent(judgement: Judgement, context: string, publisher: Publisher): Promise<void> {
  const { event, log } = publisher
  if (event.name === 'issue_comment')
    return log.warning(`No status is posted: a comment's run needs the bot's request, which says for which commit.`)
  const sha = testedCommit(event)
  if (!isCommitId(sha)) throw new UserError('The event names no commit to post a status on. Leave status_context out.')
  try {
    await postStatus(judgement, sha, context, publisher)
  } catch (error) {
    if (!hasStatus(error, 403) || !hasReadOnlyToken(event)) throw error
    log.warning(
      `This pull request's token is read-only, as a fork's is, so the status ${context} is not posted. Someone with write access must comment "/bot run --sha ${sha}".`,
    )
  }
}

/** Posts the verdict as the required check. A request alone decides whether and where. */
export async function publish(judgement: Judgement, context: string | undefined, publisher: Publisher): Promise<void> {
  if (judgement.request) await answerRequest(judgement, judgement.request, publisher)
  else if (context && !judgement.isRequestLost) await postForEvent(judgement, context, publisher)
}
