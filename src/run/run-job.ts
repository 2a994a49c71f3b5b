import { availableParallelism } from 'node:os'
import { acceleratorOf } from '../devices/catalogue.ts'
import { withOneFraction } from '../devices/memory.ts'
import { onAbort } from '../ports/clock.ts'
import { messageOf, UserError } from '../ports/errors.ts'
import { duration } from '../ports/wording.ts'
import { isFailure, type RunResult } from '../results/model.ts'
import { Redactor } from '../results/redactor.ts'
import { describeDevice } from '../results/summary.ts'
import { verdict } from '../results/verdict.ts'
import { type Lease, release } from '../runtime/lease.ts'
import { onlyCollects } from '../settings/flavor.ts'
import { suiteOf } from '../suites/choose.ts'
import { type Interruption, warn } from '../suites/context.ts'
import { Ledger } from '../suites/ledger.ts'
import { checkedOutCommit } from './checkout.ts'
import type { Store } from './collect.ts'
import { checkMode, probeDevice, uncheckedDevice } from './device-probe.ts'
import { secretValues, workEnvironment } from './environment.ts'
import { checkFrameworks } from './framework-check.ts'
import { gather } from './gather.ts'
import type { Host, Job } from './job.ts'
import { openRuntime, openStore } from './open-runtime.ts'
import type { Opening } from './provide-image.ts'
import { Recorder } from './recorder.ts'
import { installScript, runNamedScript } from './scripts.ts'
import { shortfall } from './shortfall.ts'
import { shower } from './show.ts'
import type { Site } from './site.ts'

// What is left for `teardown` once the work was interrupted. A cancelled step is killed after 10 s.
const AFTERMATH_SECONDS: Record<Interruption, number> = { cancelled: 3, timeout: 120 }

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
  readonly #redactor = new Redactor()
  readonly #ledger: Ledger
  readonly #recorder: Recorder
  readonly #interruption = new AbortController()
  readonly #seed: number
  #lease: Lease | undefined
  #site: Site | undefined
  #store: Store | undefined

  constructor(job: Job, host: Host, sha: string | null, resultsDir: string | undefined) {
    this.#job = job
    this.#host = host
    this.#ledger = new Ledger(job.settings.retries, this.#redactor)
    this.#seed = Number.parseInt(sha?.slice(0, 7) ?? '1', 16)
    this.#hideSecrets(secretValues(job.settings, host.env, job.settings.env))
    this.#recorder = new Recorder({ plan_id: job.planId ?? null, sha, ...job.shard }, this.#ledger, host, resultsDir)
  }

  async run(): Promise<Conclusion> {
    const stopWatching = this.#watchForInterruption()
    await this.#attempt(() => (onlyCollects(this.#job.settings) ? this.#onlyOpen() : this.#work()))
    await this.#attempt(() => this.#blameRunnerIfBroken())
    if (this.#interruption.signal.aborted) this.#recorder.conclude()
    await this.#tearDown()
    await this.#attempt(() => this.#gather())
    stopWatching()
    // Before the clean-up, which a cancelled step may not live to finish.
    const result = this.#recorder.conclude()
    await this.#release(result)
    const containerId = this.#site?.runtime.containerId
    return { result, resultsDir: this.#recorder.folder.path, containerId, redact: (text) => this.#redactor.text(text) }
  }

  async #work(): Promise<void> {
    const site = await this.#open()
    const { settings, log } = site
    const unchecked = uncheckedDevice(settings)
    if (unchecked) warn({ ledger: this.#ledger, log }, unchecked)
    const { report, ids } = await probeDevice(site)
    this.#recorder.device = report
    const grant = JSON.stringify(acceleratorOf(settings.device_type)?.granted(site.launch.env))
    await this.#prepare(site)
    // A script may narrow the devices that the tests are given.
    const isSameGrant = grant === JSON.stringify(acceleratorOf(settings.device_type)?.granted(site.launch.env))
    const devices = isSameGrant ? { report, ids } : await probeDevice(site)
    this.#recorder.device = devices.report && { ...devices.report, frameworks: await checkFrameworks(site) }
    if (this.#recorder.device) log.info(`Device: ${describeDevice(this.#recorder.device)}`)
    const hardware = { deviceType: settings.device_type, ids: devices.ids, cores: availableParallelism() }
    const { shard, isScheduledRun, weigh } = this.#job
    await suiteOf(settings)({
      ...site,
      shard,
      isScheduledRun,
      weigh,
      hardware,
      ledger: this.#ledger,
      seed: this.#seed,
      filesFolder: this.#recorder.folder.files,
    })
    const problem = shortfall(this.#job, this.#ledger)
    if (problem) this.#ledger.addProblem(problem)
  }

  get #opening(): Opening {
    const remember = (lease: Lease): void => {
      this.#lease = lease
      this.#host.remember(lease)
    }
    const show = shower(this.#host.log, this.#redactor)
    const { signal } = this.#interruption
    return { job: this.#job, host: this.#host, resultsDir: this.#recorder.folder.path, signal, show, remember }
  }

  async #open(): Promise<Site> {
    const { settings } = this.#job
    const { workspace, runner, log, clock } = this.#host
    const opening = this.#opening
    const { signal, show } = opening
    const { runtime, cwd } = await openRuntime(opening)
    const launch = { cwd, env: withOneFraction(workEnvironment(settings, runtime.environment)) }
    this.#site = { settings, runtime, launch, workspace, runner, log, clock, signal, show }
    this.#store = { read: runtime.read, cwd }
    signal.throwIfAborted()
    return this.#site
  }

  async #onlyOpen(): Promise<void> {
    this.#store = await openStore(this.#opening)
  }

  /** Not after a cancellation, which leaves only seconds. */
  async #gather(): Promise<void> {
    const { log, cancelled } = this.#host
    if (!this.#store || this.#job.settings.collect.length === 0 || cancelled.aborted) return
    const destination = { filesFolder: this.#recorder.folder.files, redactor: this.#redactor, signal: cancelled }
    await gather(this.#job, this.#store, destination, {
      ledger: this.#ledger,
      log,
      seconds: () => this.#recorder.seconds,
    })
  }

  async #prepare(site: Site): Promise<void> {
    const install = installScript(site)
    const scripts = [
      ...(install ? [['install', install] as const] : []),
      ...site.settings.setup.map((script) => ['setup', script] as const),
    ]
    for (const [name, script] of scripts) {
      site.launch = await runNamedScript(site, name, script)
      this.#hideSecrets(secretValues(site.settings, site.launch.env))
    }
  }

  /** Failures on a device or in a container that went away meanwhile are not the tests' fault. */
  async #blameRunnerIfBroken(): Promise<void> {
    const site = this.#site
    const status = verdict(this.#ledger.problems, this.#ledger.tests)
    if (!site || (status !== 'failed' && status !== 'setup')) return
    const outage = await site.runtime.outage()
    if (outage)
      throw new UserError(`On the runner ${site.runner}, ${outage} during the job. Check its memory and its engine.`, {
        status: 'infrastructure',
      })
    if (checkMode(site.settings) === 'auto' && this.#ledger.tests.some(({ outcome }) => isFailure(outcome)))
      await probeDevice(site)
  }

  async #tearDown(): Promise<void> {
    const site = this.#site
    if (!site?.settings.teardown) return
    const { signal: interruption } = this.#interruption
    const aftermath = new AbortController()
    const undo: (() => void)[] = []
    const allow = (reason: Interruption) => () => {
      undo.push(
        site.clock.after(AFTERMATH_SECONDS[reason], () =>
          aftermath.abort(new UserError('The teardown script was cut short. Make it quicker.')),
        ),
      )
    }
    undo.push(onAbort(interruption, allow('timeout')), onAbort(this.#host.cancelled, allow('cancelled')))
    try {
      await runNamedScript({ ...site, signal: aftermath.signal }, 'teardown', site.settings.teardown)
    } catch (error) {
      // It must not hide what failed first.
      if (verdict(this.#ledger.problems, this.#ledger.tests) === 'passed') this.#recorder.addError(error)
      else warn({ ledger: this.#ledger, log: site.log }, messageOf(error))
    }
    for (const step of undo) step()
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

  #watchForInterruption(): () => void {
    const { clock, cancelled } = this.#host
    const seconds = this.#job.settings.timeout_minutes * 60
    const interrupt = (status: Interruption, message: string) => () => {
      this.#ledger.addProblem({ status, message })
      this.#interruption.abort(status)
    }
    const stopListening = onAbort(cancelled, interrupt('cancelled', 'The job was cancelled before its work was done.'))
    const late = `The job's work passed its limit of ${duration(seconds)}. Raise timeout_minutes, or share the work with total_workers.`
    const cancelTimer = seconds > 0 ? clock.after(seconds, interrupt('timeout', late)) : undefined
    return () => {
      stopListening()
      cancelTimer?.()
    }
  }

  async #attempt(step: () => Promise<void>): Promise<void> {
    try {
      await step()
    } catch (error) {
      // What fails because we killed it is no news.
      if (!this.#interruption.signal.aborted) this.#recorder.addError(error)
    }
  }

  #hideSecrets(values: readonly string[]): void {
    for (const form of values.flatMap((value) => this.#redactor.add(value))) this.#host.log.mask(form)
  }
}

/** Runs a job. Whatever goes wrong after its results folder is made ends up in the result. */
export async function runJob(job: Job, host: Host, resultsDir: string | undefined): Promise<Conclusion> {
  return new JobRun(job, host, await checkedOutCommit(host.workspace), resultsDir).run()
}
