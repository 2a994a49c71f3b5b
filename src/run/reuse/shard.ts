/** A job's part in reuse: it checks the real environment, leaves out what still holds, and records the rest. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf } from '../../common/errors.ts'
import { counted, duration, listed } from '../../common/wording.ts'
import { endedCleanly, packPasses } from '../../history/evidence.ts'
import type { Passes } from '../../history/passes.ts'
import type { RecordedPass, Surroundings } from '../../history/recording.ts'
import { RECORDING_FILE } from '../../results/folder.ts'
import type { DeviceReport, EarlierPass, ReuseReport, RunResult } from '../../results/model.ts'
import { isFailure, isGreen } from '../../results/outcomes.ts'
import { groupReasons } from '../../results/reuse-summary.ts'
import { assemble } from '../../reuse/assemble.ts'
import { decide, NO_PASS, type ReuseDecision, recordingsIn } from '../../reuse/decide.ts'
import { Present } from '../../reuse/present.ts'
import { pythonParser } from '../../reuse/python/syntax.ts'
import { Rules, recipeFile } from '../../reuse/rules.ts'
import { contentOf, isLitter, type Snapshot, snapshotOf } from '../../reuse/snapshot.ts'
import { surroundingsOf, variableDigests } from '../../reuse/surroundings.ts'
import { type TracedEvent, Tracing } from '../../reuse/tracing.ts'
import { sortUsedFiles } from '../../reuse/used-files.ts'
import type { Environment } from '../../runtime/runtime.ts'
import { runsPytest } from '../../settings/flavor.ts'
import { type Job, type JobReuse, type Sandbox, warn } from '../../suites/context.ts'
import { installPlugin } from '../../suites/pytest/launch.ts'
import type { Grounds } from './grounds.ts'
import { survey } from './survey.ts'

const MOST_REASONS = 50
// A file's times are taken from a clock that lags by a tick.
const TICK_SECONDS = 0.01

export class ShardReuse implements JobReuse {
  orders: { workspace: string; installed: string[]; jobStarted: number; testsStarted: number } | undefined
  readonly planned: ReadonlySet<string>
  readonly #grounds: Grounds
  readonly #sha: string | null
  readonly #tracing = new Tracing()
  #jobStarted = 0
  #snapshot: Snapshot | undefined
  #seen: { present: Present; surroundings: Surroundings; decision: ReuseDecision } | undefined
  #coverage: { threshold: string | undefined } | undefined
  #recorded: Passes | undefined

  constructor(grounds: Grounds, sha: string | null) {
    this.#grounds = grounds
    this.#sha = sha
    this.planned = grounds.planned
  }

  take(process: string, event: TracedEvent): void {
    this.#tracing.take(process, event)
  }

  noteCoverage(threshold: string | undefined): void {
    this.#coverage = { threshold }
  }

  passOf(id: string): EarlierPass | undefined {
    return this.#grounds.isActive ? this.#holding(id) : undefined
  }

  get #threshold(): string | undefined {
    return this.#coverage?.threshold ?? this.#tracing.facts?.threshold ?? undefined
  }

  #holding(id: string): EarlierPass | undefined {
    return !this.#threshold && this.#grounds.allows(id) ? this.#seen?.decision.reusable.get(id) : undefined
  }

  /** Reuse only saves time, so whatever goes wrong in it is a warning. */
  async #attempt(job: Job, consequence: string, work: () => Promise<void>): Promise<void> {
    await work().catch(
      (error) => job.signal.aborted || warn(job, `${consequence}, since ${messageOf(error).replace(/\.$/, '')}.`),
    )
  }

  #look({ workspace, results }: Job): Promise<Snapshot> {
    return snapshotOf(workspace, [this.#grounds.location, results.path])
  }

  /** Before any script has run. */
  begin(job: Job): Promise<void> {
    return this.#attempt(job, 'Nothing is reused or recorded', async () => {
      this.#snapshot = await this.#look(job)
      this.#jobStarted = Date.now() / 1000 - TICK_SECONDS
    })
  }

  /** After the scripts. `before` are the variables that those began with. */
  decide(sandbox: Sandbox, before: Environment, device: DeviceReport | null): Promise<void> {
    const { settings, workspace, runtime, launch, clock } = sandbox
    const [snapshot, grounds, jobStarted] = [this.#snapshot, this.#grounds, this.#jobStarted]
    return this.#attempt(sandbox, 'Nothing is reused or recorded', async () => {
      if (!snapshot) return
      const evidence = grounds.evidence()
      const used = recordingsIn(evidence).flatMap(({ modules, needs, made, copies }) => [
        ...Object.keys({ ...modules, ...made, ...copies }),
        ...needs.flatMap((need) => (need[0] === 'o' ? need.slice(1) : [])),
      ])
      const compiles = recordingsIn(evidence).flatMap(({ modules, tree }) =>
        Object.keys(modules).filter((path) => snapshot.tree.has(path) && snapshot.tree.get(path) !== tree.get(path)),
      )
      await installPlugin(runtime)
      const request = {
        snapshot,
        files: [...new Set(used)],
        known: this.#knownContents(snapshot),
        jobStarted,
        isWhole: true,
        compiles: [...new Set(compiles)],
      }
      const [surveyed, parse] = await Promise.all([survey(sandbox, request), pythonParser()])
      const digests = (env: Environment): Record<string, string> =>
        variableDigests(env, settings, [workspace, runtime.scratch])
      const present = new Present(snapshot, parse)
      Object.assign(present, { found: surveyed?.files ?? new Map(), isPlanning: false, variables: digests(launch.env) })
      for (const path of surveyed?.broken ?? []) present.outlines.set(snapshot.tree.get(path) ?? '', null)
      const surroundings = surroundingsOf({
        ...{ workspace, settings, device, planned: grounds.plannedSettings, surveyed: surveyed?.parts ?? {} },
        ...{ before: digests(before), after: digests(launch.env) },
        // A built image's id is new each time.
        image: settings.build ? recipeFile(settings, workspace, snapshot) : await sandbox.imageId?.(),
      })
      const rules = new Rules(settings, workspace, snapshot, grounds.ownKinds)
      const decision = decide({ evidence, present, rules, surroundings, mayLack: false, now: clock.now() * 1000 })
      this.#seen = { present, surroundings, decision }
      this.orders = {
        workspace,
        installed: surveyed?.installed ?? [],
        jobStarted,
        testsStarted: Date.now() / 1000 - TICK_SECONDS,
      }
    })
  }

  #knownContents({ tree }: Snapshot): string[] {
    return [...tree].flatMap(([path, hash]) => (path.endsWith('.py') ? (contentOf(hash) ?? []) : []))
  }

  /** After the tests, while the sandbox is still there. */
  record(sandbox: Sandbox): Promise<void> {
    const { ledger, settings, secrets } = sandbox
    const [seen, times, tracing] = [this.#seen, this.orders, this.#tracing]
    return this.#attempt(sandbox, 'Nothing is recorded', async () => {
      if (!seen || !times) return
      const { present, surroundings } = seen
      const { snapshot } = present
      const files = tracing.usedFiles.filter((name) => !isLitter(name))
      const request = {
        snapshot,
        files,
        known: this.#knownContents(snapshot),
        jobStarted: times.jobStarted,
        isWhole: false,
      }
      const [surveyed, after] = await Promise.all([
        files.length > 0 ? survey(sandbox, request) : undefined,
        this.#look(sandbox),
      ])
      present.found = surveyed?.files ?? new Map()
      const unfit = new Set(
        ledger.tests.flatMap(({ id, outcome, added, is_module }, at) =>
          !isGreen(outcome) ||
          /flaky|reused/.test(outcome) ||
          added ||
          is_module ||
          ledger.lines[at]?.attempts.some(({ isByHook }) => isByHook)
            ? id
            : [],
        ),
      )
      const passes = ledger.tests.flatMap(({ id, outcome, seconds }, at): RecordedPass[] => {
        const traces = unfit.has(id) ? undefined : tracing.tracesOf(ledger.lines[at]?.id ?? '')
        return traces ? [[id, outcome, seconds, traces]] : []
      })
      if (tracing.facts) tracing.facts.threshold = this.#threshold
      else if (runsPytest(settings)) throw new Error('pytest reported no collection')
      this.#recorded = assemble({
        ...{
          tracing,
          present,
          surroundings,
          passes,
          at: this.#grounds.createdAt,
          run: this.#grounds.run,
          sha: this.#sha,
        },
        used: sortUsedFiles(snapshot.tree, present.found, times),
        written: [...after.tree].flatMap(([path, hash]) =>
          hash === snapshot.tree.get(path) || after.isTracked(path) ? [] : path,
        ),
        isSecret: (text) => secrets.redactor.text(text) !== text,
      })
    })
  }

  /** Marks the escapes, and says what was saved. */
  report(job: Job): ReuseReport | undefined {
    const { ledger, log } = job
    const { isActive } = this.#grounds
    if (!this.#seen || !ledger.collected) return undefined
    const isLeftOut = ({ id, outcome }: { id: string; outcome: string }): boolean =>
      isActive ? outcome === 'reused' : !!this.#holding(id)
    const left = ledger.tests.filter(isLeftOut)
    const escapes = left.filter(({ outcome }) => isFailure(outcome))
    for (const test of escapes) test.escaped = true
    if (escapes.length > 0)
      warn(
        job,
        `Reuse would have missed ${counted(escapes.length, 'failure')}: ${listed(
          escapes.map(({ id }) => id),
          3,
        )}. If such a test depends on something outside the repository, mark it no_reuse.`,
      )
    if (this.#threshold && isActive)
      warn(job, `This flavor does not reuse, since its whole session is held to ${this.#threshold}.`)
    else if (this.#coverage && isActive && left.length > 0)
      warn(job, `The coverage is partial, since ${counted(left.length, 'reused test')} added none.`)
    const why = (id: string): string => {
      if (this.#threshold) return `the whole session is held to ${this.#threshold}`
      if (this.#holding(id)) return 'stays together with a test that runs'
      return (
        this.#seen?.decision.reasons.get(id) ??
        (this.#seen?.decision.reusable.has(id) ? "is not in the planner's list" : NO_PASS)
      )
    }
    const ran = ledger.tests.filter((test) => !isLeftOut(test) && !test.is_module)
    const reasons = groupReasons(ran.map(({ id, seconds }) => ({ reason: ledger.clean(why(id)), seconds }))).slice(
      0,
      MOST_REASONS,
    )
    const seconds = Math.round(left.reduce((sum, { id }) => sum + (this.#holding(id)?.seconds ?? 0), 0) * 1000) / 1000
    log.info(
      `${isActive ? 'Reused' : 'Reuse would have left out'} ${counted(left.length, 'test')} of ${ledger.tests.length}, or ${duration(seconds)}.`,
    )
    for (const { reason, tests } of reasons.slice(0, 5)) log.info(`Had to run ${tests}: ${reason}`)
    return { is_active: isActive, tests: left.length, seconds, reasons }
  }

  /** A shard with a problem that is not one test's records no passes, but has still seen the environment. */
  save(job: Job, result: RunResult): Promise<void> {
    return this.#attempt(job, 'Nothing is recorded', async () => {
      const [recording] = this.#recorded?.recordings ?? []
      if (!recording || !this.#recorded) return
      if (!endedCleanly(result)) recording.passes = []
      writeFileSync(join(job.results.path, RECORDING_FILE), packPasses(this.#recorded))
    })
  }
}
