import { UserError } from '../common/errors.ts'
import { isMapping, parseJson } from '../common/json.ts'
import { quoted } from '../common/wording.ts'
import type { Finding } from './finding.ts'

const RESULTS = { success: 'succeeded', failure: 'failed', cancelled: 'was cancelled', skipped: 'was skipped' }

export interface NeededJob {
  name: string
  result: keyof typeof RESULTS
}

export interface Allowances {
  failures: readonly string[]
  skips: readonly string[]
  /** The jobs that run the plan. */
  planned: readonly string[]
}

/** What the plan and its results say of the planned jobs. */
export interface PlanStanding {
  isEmpty: boolean
  /** One of two waves has no shards, and every required shard of the other has its result. */
  hasEmptyWave: boolean
  /** Every required shard passed, and an optional one did not. */
  hasOnlyOptionalFailures: boolean
}

export interface JudgedJob extends NeededJob {
  /** Why a job that did not succeed is let through. */
  excuse?: string
  finding?: Finding
}

export function readJobs(typed: string | undefined): NeededJob[] {
  const raw = parseJson(typed ?? '')
  const cure = 'Set it to ${{ toJSON(needs) }}, and list the jobs to wait for under needs.'
  if (!isMapping(raw) || Object.keys(raw).length === 0)
    throw new UserError('bad-input', `The input jobs must be a JSON map of at least one job. ${cure}`)
  return Object.entries(raw).map(([name, job]) => {
    const result = isMapping(job) ? job.result : undefined
    if (typeof result === 'string' && Object.hasOwn(RESULTS, result)) return { name, result } as NeededJob
    throw new UserError('bad-input', `In the input jobs, ${quoted(name)} has the result ${quoted(result)}. ${cure}`)
  })
}

/** A JSON list, or names between commas or on lines. */
export function readNames(typed: string | undefined): string[] {
  const raw = parseJson(typed ?? '')
  const names = Array.isArray(raw) ? raw.map(String) : (typeof raw === 'string' ? raw : (typed ?? '')).split(/[,\n]/)
  return names.map((name) => name.trim()).filter(Boolean)
}

function judgeJob(job: NeededJob, allowed: Allowances, plan: PlanStanding | undefined): JudgedJob {
  const { name, result } = job
  if (result === 'success') return job
  if (allowed.failures.includes(name)) return { ...job, excuse: 'allowed-failures' }
  const isPlanned = allowed.planned.includes(name)
  const what = `The job ${name} ${RESULTS[result]}`
  if (result === 'skipped') {
    if (allowed.skips.includes(name)) return { ...job, excuse: 'allowed-skips' }
    if (isPlanned && plan?.isEmpty) return { ...job, excuse: 'the plan has no shards' }
    if (isPlanned && plan?.hasEmptyWave) return { ...job, excuse: 'its wave has no shards' }
    const hint =
      plan?.isEmpty || plan?.hasEmptyWave
        ? ' If it runs a wave of the plan that is empty, name it in planned_jobs.'
        : ''
    return { ...job, finding: { kind: 'job', message: `${what}.${hint}`, isFatal: true } }
  }
  if (isPlanned && plan?.hasOnlyOptionalFailures) {
    const excuse = 'every required shard passed'
    return { ...job, excuse, finding: { kind: 'job', message: `${what}, but ${excuse}.`, isFatal: false } }
  }
  return { ...job, finding: { kind: 'job', message: `${what}.`, isFatal: true } }
}

export function judgeJobs(jobs: readonly NeededJob[], allowed: Allowances, plan?: PlanStanding): JudgedJob[] {
  return jobs.map((job) => judgeJob(job, allowed, plan))
}
