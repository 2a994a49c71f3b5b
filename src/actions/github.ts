import { existsSync, readFileSync } from 'node:fs'
import { systemClock } from '../common/clock.ts'
import type { ThisRun } from '../feedback/run.ts'
import type { Api } from '../github/api.ts'
import { connect } from '../github/client.ts'
import type { WorkflowEvent } from '../github/event.ts'
import type { Step } from './step.ts'

export function eventOf({ env }: Step): WorkflowEvent {
  const path = env.GITHUB_EVENT_PATH
  const payload = path && existsSync(path) ? JSON.parse(readFileSync(path, 'utf8') || '{}') : {}
  return {
    name: env.GITHUB_EVENT_NAME ?? '',
    ref: env.GITHUB_REF ?? '',
    sha: env.GITHUB_SHA ?? '',
    payload: payload ?? {},
  }
}

export function serverUrlOf({ env }: Step): string {
  return env.GITHUB_SERVER_URL || 'https://github.com'
}

export function runOf(step: Step): ThisRun {
  const { GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: id } = step.env
  return { id: Number(id) || 0, runsUrl: `${serverUrlOf(step)}/${repository}/actions/runs` }
}

export function apiOf({ env, log }: Step, token: string, repository = env.GITHUB_REPOSITORY ?? ''): Api {
  return connect({ token, repository, apiUrl: env.GITHUB_API_URL || 'https://api.github.com', clock: systemClock, log })
}
