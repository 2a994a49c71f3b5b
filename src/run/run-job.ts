import { messageOf } from '../ports/errors.ts'
import type { RunResult } from '../results/model.ts'
import { verdict } from '../results/verdict.ts'
import { type Lease, release } from '../runtime/lease.ts'
import { onlyCollects } from '../settings/flavor.ts'
import { warn } from '../suites/context.ts'
import { Ledger } from '../suites/ledger.ts'
import { checkedOutCommit } from './checkout.ts'
import type { Store } from './collect.ts'
import { gather } from './gather.ts'
import { type Watch, watchAftermath, watchForInterruption } from './interruption.ts'
import type { Host, Job } from './job.ts'
import { openSite, openStore } from './open-runtime.ts'
import type { Opening } from './provide-image.ts'
import { Recorder } from './recorder.ts'
import { runNamedScript } from './scripts.ts'
import type { Secrets } from './secrets.ts'
import { secretsOf } from './secrets.ts'
import { shower } from './show.ts'
import type { Site } from './site.ts'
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
  readonly #host: Host
  readonly #secrets: Secrets
  readonly #ledger: Ledger
  readonly #recorder: Recorder
  readonly #watch: Watch
  readonly #seed: number
  #lease: Lease | undefined
  #site: Site | undefined
  #store: Store | undefined

  constructor(job: Job, host: Host, sha: string | null, resultsDir: string | undefined) {
    this.#job = job
    this.#host = host
    this.#secrets = secretsOf(job.settings, host)
    this.#ledger = new Ledger(job.settings.retries, this.#secrets.redactor)
    this.#seed = Number.parseInt(sha?.slice(0, 7) ?? '1', 16)
    this.#recorder = new Recorder({ plan_id: job.planId ?? null, sha, ...job.shard }, this.#ledger, host, resultsDir)
    this.#watch = watchForInterruption(job.settings, host, this.#ledger)
  }

  async run(): Promise<Conclusion> {
    await this.#attempt(() => (onlyCollects(this.#job.settings) ? this.#onlyOpen() : this.#work()))
    await this.#attempt(() => blameRunnerIfBroken(this.#site, this.#ledger))
    if (this.#watch.signal.aborted) this.#recorder.conclude()
    await this.#tearDown()
    await this.#gather().catch((error) => this.#recorder.addError(error))
    this.#watch.stop()
    // Before the clean-up, which a cancelled step may not live to finish.
    const result = this.#recorder.conclude()
    await this.#release(result)
    const containerId = this.#site?.runtime.containerId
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
      this.#host.remember(lease)
    }
    const show = shower(this.#host.log, this.#secrets.redactor)
    const { signal } = this.#watch
    return { job: this.#job, host: this.#host, resultsDir: this.#recorder.folder.path, signal, show, remember }
  }

  async #open(): Promise<Site> {
    const site = await openSite(this.#opening)
    this.#site = site
    this.#store = { read: site.runtime.read, cwd: site.launch.cwd }
    site.signal.throwIfAborted()
    return site
  }

  async #onlyOpen(): Promise<void> {
    this.#store = await openStore(this.#opening)
  }

  /** Not after a cancellation, which leaves only seconds. */
  async #gather(): Promise<void> {
    const { log, cancelled } = this.#host
    if (!this.#store || this.#job.settings.collect.length === 0 || cancelled.aborted) return
    const destination = { filesFolder: this.#recorder.folder.files, secrets: this.#secrets, signal: cancelled }
    await gather(this.#job, this.#store, destination, {
      ledger: this.#ledger,
      log,
      seconds: () => this.#recorder.seconds,
    }).catch((error) => {
      if (!cancelled.aborted) throw error
    })
  }

  async #tearDown(): Promise<void> {
    const site = this.#site
    if (!site?.settings.teardown) return
    const aftermath = watchAftermath(this.#watch.signal, this.#host)
    try {
      await runNamedScript({ ...site, signal: aftermath.signal }, 'teardown', site.settings.teardown, this.#secrets)
    } catch (error) {
      // It must not hide what failed first.
      if (verdict(this.#ledger.problems, this.#ledger.tests) === 'passed') this.#recorder.addError(error)
      else warn({ ledger: this.#ledger, log: site.log }, messageOf(error))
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
      this.#site !== undefined
    if (await release(lease, this.#host, keep)) this.#host.remember(undefined)
    else if (keep && lease.kind === 'container') {
      const { engine, container } = lease
      this.#host.log.info(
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
export async function runJob(job: Job, host: Host, resultsDir: string | undefined): Promise<Conclusion> {
  return new JobRun(job, host, await checkedOutCommit(host.workspace, job.settings.working_directory), resultsDir).run()
}
