import { messageOf } from '../common/errors.ts'
import { checkedOutCommit } from '../git/checkout.ts'
import type { RunResult } from '../results/model.ts'
import { verdict } from '../results/verdict.ts'
import { type Lease, release } from '../runtime/lease.ts'
import type { Secrets } from '../secrets/secrets.ts'
import { secretsOf } from '../secrets/secrets.ts'
import { onlyCollects } from '../settings/flavor.ts'
import { warn } from '../suites/context.ts'
import { Ledger } from '../suites/ledger.ts'
import type { Store } from './files/collect.ts'
import { runCollect } from './files/collect-step.ts'
import { type Deadline, watchAftermath, watchForInterruption } from './interruption.ts'
import type { Caller, Job } from './job.ts'
import { Recorder } from './recorder.ts'
import { openSandbox, openStore } from './sandbox/open.ts'
import type { Opening } from './sandbox/provide-image.ts'
import { runNamedScript } from './sandbox/scripts.ts'
import { shower } from './show.ts'
import type { Sandbox } from './site.ts'
import { blameRunnerIfBroken, work } from './work.ts'

export interface Conclusion {
  result: RunResult
  resultsDir: string
  containerId: string | undefined
  /** Removes the job's secrets from text that is about to be stored. */
  redact(text: string): string
}

/** One job, from its start to its end. */
class JobRun {
  readonly #job: Job
  readonly #caller: Caller
  readonly #secrets: Secrets
  readonly #ledger: Ledger
  readonly #recorder: Recorder
  readonly #watch: Deadline
  readonly #seed: number
  #lease: Lease | undefined
  #sandbox: Sandbox | undefined
  #store: Store | undefined

  constructor(job: Job, caller: Caller, sha: string | null, resultsDir: string | undefined) {
    this.#job = job
    this.#caller = caller
    this.#secrets = secretsOf(job.settings, caller)
    this.#ledger = new Ledger(job.settings.retries, this.#secrets.redactor)
    this.#seed = Number.parseInt(sha?.slice(0, 7) ?? '1', 16)
    this.#recorder = new Recorder({ plan_id: job.planId ?? null, sha, ...job.shard }, this.#ledger, caller, resultsDir)
    this.#watch = watchForInterruption(job.settings, caller, this.#ledger)
  }

  async run(): Promise<Conclusion> {
    await this.#attempt(() => (onlyCollects(this.#job.settings) ? this.#onlyOpen() : this.#work()))
    await this.#attempt(() => blameRunnerIfBroken(this.#sandbox, this.#ledger))
    if (this.#watch.signal.aborted) this.#recorder.conclude()
    await this.#tearDown()
    await this.#collect().catch((error) => this.#recorder.addError(error))
    this.#watch.stop()
    // Before the clean-up, which a cancelled step may not live to finish.
    const result = this.#recorder.conclude()
    await this.#release(result)
    const containerId = this.#sandbox?.runtime.containerId
    return {
      result,
      resultsDir: this.#recorder.folder.path,
      containerId,
      redact: (text) => this.#secrets.redactor.text(text),
    }
  }

  async #work(): Promise<void> {
    const books = { ledger: this.#ledger, recorder: this.#recorder, secrets: this.#secrets }
    await work(this.#job, await this.#open(), books, this.#seed)
  }

  get #opening(): Opening {
    const remember = (lease: Lease): void => {
      this.#lease = lease
      this.#caller.remember(lease)
    }
    const show = shower(this.#caller.log, this.#secrets.redactor)
    const { signal } = this.#watch
    return { job: this.#job, caller: this.#caller, resultsDir: this.#recorder.folder.path, signal, show, remember }
  }

  async #open(): Promise<Sandbox> {
    const sandbox = await openSandbox(this.#opening)
    this.#sandbox = sandbox
    this.#store = { read: sandbox.runtime.read, cwd: sandbox.launch.cwd }
    sandbox.signal.throwIfAborted()
    return sandbox
  }

  async #onlyOpen(): Promise<void> {
    this.#store = await openStore(this.#opening)
  }

  /** Not after a cancellation, which leaves only seconds. */
  async #collect(): Promise<void> {
    const { log, cancelled } = this.#caller
    if (!this.#store || this.#job.settings.collect.length === 0 || cancelled.aborted) return
    const destination = { filesFolder: this.#recorder.folder.files, secrets: this.#secrets, signal: cancelled }
    await runCollect(this.#job, this.#store, destination, {
      ledger: this.#ledger,
      log,
      seconds: () => this.#recorder.seconds,
    }).catch((error) => {
      if (!cancelled.aborted) throw error
    })
  }

  async #tearDown(): Promise<void> {
    const sandbox = this.#sandbox
    if (!sandbox?.settings.teardown) return
    const aftermath = watchAftermath(this.#watch.signal, this.#caller)
    try {
      await runNamedScript(
        { ...sandbox, signal: aftermath.signal },
        'teardown',
        sandbox.settings.teardown,
        this.#secrets,
      )
    } catch (error) {
      // It must not hide what failed first.
      if (verdict(this.#ledger.problems, this.#ledger.tests) === 'passed') this.#recorder.addError(error)
      else warn({ ledger: this.#ledger, log: sandbox.log }, messageOf(error))
    }
    aftermath.stop()
  }

  async #release({ status }: RunResult): Promise<void> {
    const lease = this.#lease
    if (!lease) return
    const { keep_container } = this.#job.settings
    const keep =
      (keep_container === 'always' || (keep_container === 'on-failure' && status !== 'passed')) &&
      status !== 'cancelled' &&
      this.#sandbox !== undefined
    if (await release(lease, this.#caller, keep)) this.#caller.remember(undefined)
    else if (keep && lease.kind === 'container') {
      const { engine, container } = lease
      this.#caller.log.info(
        `The container is kept. Enter it with "${engine} exec -it ${container} bash". A workflow's job removes it as it ends; elsewhere run "${engine} rm -fv ${container}".`,
      )
    }
  }

  async #attempt(step: () => Promise<void>): Promise<void> {
    try {
      await step()
    } catch (error) {
      // What fails because we killed it is no news.
      if (!this.#watch.signal.aborted) this.#recorder.addError(error)
    }
  }
}

/** Runs a job. Whatever goes wrong after its results folder is made ends up in the result. */
export async function runJob(job: Job, caller: Caller, resultsDir: string | undefined): Promise<Conclusion> {
  return new JobRun(
    job,
    caller,
    await checkedOutCommit(caller.workspace, job.settings.working_directory),
    resultsDir,
  ).run()
}
