import { type Api, all } from '../github/api.ts'
import { shortened } from '../ports/wording.ts'
import { unmentioned } from './replies.ts'
import { runUrl, type ThisRun } from './run.ts'

export const DEFAULT_CONTEXT = 'accel-test'
const MOST_DESCRIPTION = 140

export type State = 'pending' | 'success' | 'failure' | 'error'

interface Status {
  state: State
  context: string
  description: string | null
  target_url: string | null
}

/** The id of the run that posted a status, which its link names. 0 for someone else's. */
function ownerOf({ target_url }: Status): number {
  return Number(/\/actions\/runs\/(\d+)/.exec(target_url ?? '')?.[1] ?? 0)
}

/** GitHub refuses a longer description, and one with a 4-byte character. */
function asDescription(text: string): string {
  const plain = text.replace(/[\u{10000}-\u{10ffff}\p{Cs}]/gu, '').replace(/[\s\p{Cc}]+/gu, ' ')
  return shortened(unmentioned(plain.trim()), MOST_DESCRIPTION)
}

/** The required check of one commit. It belongs to the newest run that has posted to it. */
export class CommitCheck {
  readonly #api: Api
  readonly #run: ThisRun
  readonly #sha: string
  readonly #context: string

  constructor(api: Api, run: ThisRun, sha: string, context: string) {
    this.#api = api
    this.#run = run
    this.#sha = sha
    this.#context = context
  }

  /** Returns the id of the newer run that keeps the check, if there is one. */
  async post(state: State, description: string): Promise<number | undefined> {
    const earlier = this.#newerIn(await this.#history())
    if (earlier) return ownerOf(earlier)
    const target_url = runUrl(this.#run)
    await this.#write({ state, context: this.#context, description: asDescription(description), target_url })
    // The API has no compare-and-set, so a newer run's status that came in between is put back on top.
    const history = await this.#history()
    const overwritten = this.#newerIn(history)
    if (overwritten && overwritten !== history[0]) await this.#write(overwritten)
    return overwritten && ownerOf(overwritten)
  }

  /** The run whose verdict the check is waiting for. */
  async awaitedRun(): Promise<number | undefined> {
    const [latest] = await this.#history()
    return latest?.state === 'pending' ? ownerOf(latest) : undefined
  }

  #newerIn(history: readonly Status[]): Status | undefined {
    const last = Math.max(...history.map(ownerOf))
    return last > this.#run.id ? history.find((status) => ownerOf(status) === last) : undefined
  }

  /** Newest first. */
  async #history(): Promise<Status[]> {
    const statuses = await all(this.#api.list<Status>(`/commits/${this.#sha}/statuses`, { needs: 'statuses: write' }))
    return statuses.filter(({ context }) => context.toLowerCase() === this.#context.toLowerCase())
  }

  async #write({ state, context, description, target_url }: Status): Promise<void> {
    const body = { state, context, description, target_url }
    await this.#api.request('POST', `/statuses/${this.#sha}`, { needs: 'statuses: write', body })
  }
}
