import { existsSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import type { Place } from '../../common/errors.ts'
import { isInside } from '../../common/paths.ts'
import { counted, firstLine } from '../../common/wording.ts'
import { assignShards } from '../../plan/split.ts'
import { isFailure, type Problem } from '../../results/model.ts'
import type { SplitBy } from '../../results/test-id.ts'
import { fileOf } from '../../results/test-id.ts'
import { toRegExp } from '../../settings/kinds.ts'
import type { Work } from '../context.ts'
import type { Attempt } from '../ledger.ts'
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
  readonly work: Work
  readonly slots: number
  readonly progress: Progress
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

  constructor(work: Work, slots: number) {
    this.work = work
    this.slots = slots
    this.progress = new Progress(work, slots > 1)
    this.forbiddenSkips = work.settings.forbid_skips ? toRegExp(work.settings.forbid_skips) : undefined
  }

  get isOver(): boolean {
    return (
      this.#isHalted || this.wantedProcesses !== undefined || this.work.signal.aborted || this.work.ledger.isAtMaxfail
    )
  }

  /** Starts no more tests. */
  halt(problem: Problem): void {
    this.#isHalted = true
    this.work.ledger.addProblem(problem)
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
      this.halt({ status: 'setup', message: cause, details, ...this.placeOf(id, lineIn(details, id)) })
    }
    if (broken.length > 0 || this.isOver) return undefined
    if (!this.queue) this.#open(collection, uncollected)
    const align = alignment(this.ids, ids)
    if (align) return (index) => align(this.#own[index] ?? -1)
    const message =
      'Two pytest processes collected different tests. Give parameters fixed ids, without random values, times or addresses.'
    this.halt({ status: 'setup', message, details: difference(this.ids, ids) })
    return undefined
  }

  record(index: number, attempt: Attempt): void {
    const place =
      isFailure(attempt.outcome) || attempt.file ? this.placeOf(attempt.file ?? this.idOf(index), attempt.line) : {}
    this.work.ledger.record(index, { ...attempt, file: undefined, ...place })
  }

  /** Fails a test whose result is in, for what its process did next. */
  overturn(index: number, attempt: Attempt): void {
    const id = this.idOf(index)
    const line = attempt.line ?? lineIn(attempt.details ?? '', id)
    this.work.ledger.overturn(index, { ...attempt, ...this.placeOf(id, line) })
    this.progress.traceback(id, attempt)
  }

  /** Notes how a test left its process, and bounds the restarts. */
  noteHealth(isFault: boolean): void {
    const faults = this.#faults
    faults.inARow = isFault ? faults.inARow + 1 : 0
    if (isFault) faults.inAll++
    if (faults.inARow < MOST_FAULTS.inARow && faults.inAll < MOST_FAULTS.inAll) return
    if (!this.work.ledger.tests.some(({ attempts }) => attempts === 0) && !this.work.ledger.hasRetry) return
    const count = faults.inAll < MOST_FAULTS.inAll ? `${faults.inARow} tests in a row` : `${faults.inAll} tests`
    if (!this.#isHalted)
      this.halt({
        status: 'failed',
        message: `Gave up after ${count} crashed, hung or poisoned their process. Look for a cause that they share, such as a fixture.`,
      })
  }

  /** Where an annotation goes, for a node id or a path. Tests that run from the image's copy are found in the checkout. */
  placeOf(idOrPath: string, line: number | undefined): Place {
    const { workspace } = this.work
    const root = this.project?.root ?? workspace
    const path = resolve(root, fileOf(idOrPath))
    if (!idOrPath || !isInside(path, workspace)) {
      const twin = relative(root, path)
      return twin && isInside(path, root) && existsSync(join(workspace, twin)) ? { file: twin, line } : {}
    }
    return { file: relative(workspace, path), line }
  }

  #open({ ids, constraints, ...project }: Collection, uncollected: readonly Uncollected[]): void {
    const { settings, shard, ledger, log, weigh } = this.work
    if (project.onlyCollects)
      this.halt({ status: 'setup', message: 'pytest was told to --collect-only, so no test ran. Remove that option.' })
    if (project.splits > 1 && shard.total_workers > 1) {
      this.halt({
        status: 'setup',
        message:
          "pytest-split's --splits would drop tests from every shard. Remove it and --group; total_workers does their work.",
      })
    }
    ledger.maxfail = settings.maxfail ?? project.maxfail
    this.progress.isVerbose = project.isVerbose
    this.ids = ids
    const shards = assignShards(ids, shard.total_workers, settings.split_by, weigh)
    this.#own = [...ids.keys()].filter((index) => shards[index] === shard.worker_group - 1)
    const tests = this.#own.map((at, index) => ({
      index,
      id: ids[at] ?? '',
      group: project.dist === 'loadgroup' ? constraints?.groups[at] : undefined,
    }))

    // Every shard sees the modules that were skipped at import. The first reports them.
    const modules = [...new Map(uncollected.map((module) => [module.id, module])).values()]
    const ownModules = shard.worker_group === 1 ? modules : []
    ledger.open(
      [...ids, ...modules.map(({ id }) => id)],
      [...tests, ...ownModules].map(({ id }) => id),
    )
    for (const [offset, { id, outcome, message, details }] of ownModules.entries()) {
      const attempt: Attempt = {
        outcome: outcome === 'failed' ? 'error' : 'skipped',
        seconds: 0,
        message,
        details,
        isFinal: true,
      }
      const judged = judgeSkip(attempt, this.forbiddenSkips)
      this.record(tests.length + offset, isFailure(judged.outcome) ? { ...judged, file: id } : judged)
    }
    this.progress.skip(ownModules.length)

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
