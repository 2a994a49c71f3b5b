import { existsSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import type { Cause, Place } from '../../common/errors.ts'
import { isInside } from '../../common/paths.ts'
import { counted, firstLine } from '../../common/wording.ts'
import { isFailure } from '../../results/outcomes.ts'
import type { SplitBy } from '../../results/test-id.ts'
import { fileOf } from '../../results/test-id.ts'
import { toRegExp } from '../../settings/kinds.ts'
import type { Attempt } from '../attempts.ts'
import type { Job } from '../context.ts'
import { Retries } from '../retries.ts'
import type { Candidate } from '../selection.ts'
import { selectTests } from '../selection.ts'
import { judgeSkip } from './attempt.ts'
import { alignment, difference } from './compare-ids.ts'
import { lineIn } from './evidence.ts'
import { Progress } from './progress.ts'
import type { Collection, Project, Uncollected } from './protocol.ts'
import { WorkQueue } from './queue.ts'

// Each fault costs a collection. A run of them means that something shared is broken.
const MOST_FAULTS = { inARow: 15, inAll: 100 }
const XDIST_UNITS: Record<string, SplitBy> = { loadfile: 'file', loadscope: 'class' }

/** What the processes of one job share: the list of tests, the work that is left, and whether to go on. */
export class Session {
  readonly job: Job
  readonly slots: number
  readonly progress: Progress
  readonly retries: Retries
  readonly forbiddenSkips: RegExp | undefined
  project: Project | undefined
  queue: WorkQueue | undefined
  /** The project's `-n`, where that ended this session before it began. */
  wantedProcesses: number | 'auto' | undefined
  lostProcesses = 0
  /** The whole flavor, in the first process's order. */
  ids: readonly string[] = []
  /** For each entry of the ledger, its place in `ids`. */
  #own: number[] = []
  #isHalted = false
  #faults = { inARow: 0, inAll: 0 }

  constructor(job: Job, slots: number) {
    this.job = job
    this.slots = slots
    this.retries = new Retries(job)
    this.progress = new Progress(job, slots > 1)
    this.forbiddenSkips = job.settings.forbid_skips ? toRegExp(job.settings.forbid_skips) : undefined
  }

  get isOver(): boolean {
    return this.#isHalted || this.wantedProcesses !== undefined || this.job.signal.aborted || this.retries.isAtMaxfail
  }

  /** Starts no more tests. */
  halt(problem: Cause): void {
    this.#isHalted = true
    this.job.ledger.addProblem(problem)
  }

  idOf(index: number): string {
    return this.ids[this.#own[index] ?? -1] ?? ''
  }

  /** Takes in a process's collection. Returns how that process numbers the ledger's entries, if it may run any. */
  admit(collection: Collection, uncollected: readonly Uncollected[]): ((index: number) => number) | undefined {
    const { ids, constraints: _, ...project } = collection
    this.project ??= project
    const broken = project.toleratesErrors ? [] : uncollected.filter(({ outcome }) => outcome === 'failed')
    for (const { id, message = '', details = '' } of broken.slice(0, 20)) {
      const cause = `Collecting ${id || 'the tests'} failed: ${firstLine(message).replace(/\.$/, '')}. Mend it, or leave it out with --ignore in pytest_args.`
      this.halt({ code: 'collection-failed', message: cause, details, ...this.placeOf(id, lineIn(details, id)) })
    }
    if (broken.length > 0 || this.isOver) return undefined
    if (!this.queue) this.#open(collection, uncollected)
    const align = alignment(this.ids, ids)
    if (align) return (index) => align(this.#own[index] ?? -1)
    const message =
      'Two pytest processes collected different tests. Give parameters fixed ids, without random values, times or addresses.'
    this.halt({ code: 'ids-differ', message, details: difference(this.ids, ids) })
    return undefined
  }

  record(index: number, attempt: Attempt): void {
    const place =
      isFailure(attempt.outcome) || attempt.file ? this.placeOf(attempt.file ?? this.idOf(index), attempt.line) : {}
    this.retries.record(index, { ...attempt, file: undefined, ...place })
  }

  /** Fails a test whose result is in, for what its process did next. */
  overturn(index: number, attempt: Attempt): void {
    const id = this.idOf(index)
    const line = attempt.line ?? lineIn(attempt.details ?? '', id)
    this.retries.record(index, { ...attempt, rounds: 0, isFinal: true, ...this.placeOf(id, line) })
    this.progress.traceback(id, attempt)
  }

  /** Notes how a test left its process, and bounds the restarts. */
  noteHealth(isFault: boolean): void {
    const faults = this.#faults
    faults.inARow = isFault ? faults.inARow + 1 : 0
    if (isFault) faults.inAll++
    if (faults.inARow < MOST_FAULTS.inARow && faults.inAll < MOST_FAULTS.inAll) return
    if (!this.job.ledger.tests.some(({ attempts }) => attempts === 0) && !this.retries.isAnyDue) return
    const count = faults.inAll < MOST_FAULTS.inAll ? `${faults.inARow} tests in a row` : `${faults.inAll} tests`
    if (!this.#isHalted)
      this.halt({
        code: 'too-many-faults',
        message: `Gave up after ${count} crashed, hung or poisoned their process. Look for a cause that they share, such as a fixture.`,
      })
  }

  /** Where an annotation goes, for a node id or a path. Tests that run from the image's copy are found in the checkout. */
  placeOf(idOrPath: string, line: number | undefined): Place {
    const { workspace } = this.job
    const root = this.project?.root ?? workspace
    const path = resolve(root, fileOf(idOrPath))
    if (!idOrPath || !isInside(path, workspace)) {
      const twin = relative(root, path)
      return twin && isInside(path, root) && existsSync(join(workspace, twin)) ? { file: twin, line } : {}
    }
    return { file: relative(workspace, path), line }
  }

  #open({ ids, constraints, ...project }: Collection, uncollected: readonly Uncollected[]): void {
    const { settings, shard, ledger, log, weigh } = this.job
    if (project.onlyCollects)
      this.halt({
        code: 'unsupported-option',
        message: 'pytest was told to --collect-only, so no test ran. Remove that option.',
      })
    if (project.splits > 1 && shard.total_workers > 1) {
      this.halt({
        code: 'unsupported-option',
        message:
          "pytest-split's --splits would drop tests from every shard. Remove it and --group; total_workers does their job.",
      })
    }
    this.retries.maxfail = settings.maxfail ?? project.maxfail
    this.progress.isVerbose = project.isVerbose
    this.ids = ids
    const modules = [...new Map(uncollected.map((module) => [module.id, module])).values()]
    const excused = modules.map(({ id, outcome, message, details }) => {
      const attempt = { outcome: outcome === 'failed' ? 'error' : 'skipped', seconds: 0, message, details } as const
      const judged = judgeSkip(attempt, this.forbiddenSkips)
      return { id, excuse: { ...judged, isFinal: true, ...(isFailure(judged.outcome) && this.placeOf(id, undefined)) } }
    })
    const found = ids.map((id, at) => ({
      id,
      group: project.dist === 'loadgroup' ? constraints?.groups[at] : undefined,
    }))
    const tests = selectTests<Candidate>([...found, ...excused], settings.split_by, this.job, this.retries)
    this.#own = tests.map(({ at }) => at)
    this.progress.skip(ledger.tests.length - tests.length)

    const splitBy = settings.split_by === 'test' ? (XDIST_UNITS[project.dist] ?? 'test') : settings.split_by
    this.queue = new WorkQueue(tests, this.slots > 1 ? { splitBy, weigh, constraints } : undefined)
    const part =
      shard.total_workers > 1
        ? `Shard ${shard.worker_group} of ${shard.total_workers} runs ${tests.length} of `
        : 'Running '
    const how = this.slots > 1 ? ` in ${this.slots} processes` : ''
    if (shard.total_workers > 1 || how) log.info(`${part}${counted(ids.length, 'test')}${how}.`)
  }
}
