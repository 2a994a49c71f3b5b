import { stripVTControlCharacters } from 'node:util'
import { counted, firstLine, shortened } from '../common/wording.ts'
import { isFailure, isPass, type Problem, type TestResult } from '../results/model.ts'
import type { Collected } from '../results/test-id.ts'
import { collectedOf } from '../results/test-id.ts'
import type { Redactor } from '../secrets/redactor.ts'

// Tracebacks are kept up to this many characters in all. Later failures keep their one line.
const DETAILS_BUDGET = 8_000_000
const MESSAGE_CHARS = 300
// By then the job is red whatever the other retries give, and each costs a fresh process.
const MOST_FUTILE_RETRIES = 10

/** One go at a test. */
export interface Attempt extends Omit<TestResult, 'id' | 'attempts'> {
  /** More than 1 where a plugin ran the test again within this go. */
  rounds?: number
  /** A failure that another go would not change. */
  isFinal?: boolean
}

/** A job's record: every entry starts as `not_run`, and only evidence changes that. It also keeps `retries` and `maxfail`. */
export class Ledger {
  collected: Collected | null = null
  tests: TestResult[] = []
  readonly problems: Problem[] = []
  readonly warnings: string[] = []
  /** 0 is no limit. */
  maxfail = 0
  readonly #retries: number
  readonly #redactor: Redactor
  readonly #retried = new Map<number, number>()
  readonly #awaitingRetry: number[] = []
  /** Tests whose failure no retry may undo. */
  readonly #overturned = new Set<number>()
  /** Tests that count towards `maxfail`. */
  readonly #failed = new Set<number>()
  #futile = 0
  #detailsRoom = DETAILS_BUDGET

  constructor(retries: number, redactor: Redactor) {
    this.#retries = retries
    this.#redactor = redactor
  }

  clean(text: string): string {
    return this.#redactor.text(text.includes('\u001b') ? stripVTControlCharacters(text) : text)
  }

  /** `all` is the whole flavor and `own` this shard's part, by which entries are numbered from here on. */
  open(all: readonly string[], own: readonly string[]): void {
    this.collected = collectedOf(all.map((id) => this.#redactor.text(id)))
    this.tests = own.map((id) => ({ id: this.#redactor.text(id), outcome: 'not_run', seconds: 0, attempts: 0 }))
  }

  record(index: number, attempt: Attempt): TestResult {
    const test = this.#test(index)
    const isRetry = this.#retried.has(index)
    test.attempts += attempt.rounds ?? 1
    if (this.#overturned.has(index)) return test
    if (!isRetry) this.#assign(test, attempt)
    else if (isPass(attempt.outcome)) Object.assign(test, { outcome: 'flaky', seconds: round(attempt.seconds) })
    if (!isFailure(test.outcome)) return test
    const retried = this.#retried.get(index) ?? 0
    if (retried < this.#retries && !attempt.isFinal) this.#awaitingRetry.push(index)
    else {
      this.#failed.add(index)
      if (isRetry && ++this.#futile === MOST_FUTILE_RETRIES && this.#awaitingRetry.length > 0) {
        this.warnings.push(`Retries ended after ${counted(this.#futile, 'test')} had failed every attempt.`)
      }
    }
    return test
  }

  /** Fails a test whose result is in, for what its fixtures did afterwards. */
  overturn(index: number, attempt: Attempt): void {
    const test = this.#test(index)
    if (!isFailure(test.outcome)) this.#assign(test, { ...attempt, seconds: test.seconds })
    this.#overturned.add(index)
    this.#failed.add(index)
    const place = this.#awaitingRetry.indexOf(index)
    if (place >= 0) this.#awaitingRetry.splice(place, 1)
  }

  get hasRetry(): boolean {
    return this.#awaitingRetry.length > 0 && this.#futile < MOST_FUTILE_RETRIES && !this.isAtMaxfail
  }

  /** Whether new work must wait for the retries, which decide if `maxfail` is reached. */
  get retriesComeFirst(): boolean {
    return this.hasRetry && this.maxfail > 0 && this.#failed.size + this.#awaitingRetry.length >= this.maxfail
  }

  takeRetry(): number | undefined {
    const index = this.hasRetry ? this.#awaitingRetry.shift() : undefined
    if (index !== undefined) this.#retried.set(index, (this.#retried.get(index) ?? 0) + 1)
    return index
  }

  get isAtMaxfail(): boolean {
    const unretried = this.#futile < MOST_FUTILE_RETRIES ? 0 : this.#awaitingRetry.length
    return this.maxfail > 0 && this.#failed.size + unretried >= this.maxfail
  }

  addProblem(problem: Problem): void {
    const message = this.clean(problem.message)
    // Every process meets the same broken module.
    if (this.problems.some((known) => known.message === message)) return
    this.problems.push({ ...problem, message, details: problem.details ? this.clean(problem.details) : undefined })
  }

  #assign(test: TestResult, { outcome, seconds, message, details, file, line, properties }: Attempt): void {
    test.outcome = outcome
    test.seconds = round(seconds)
    // Copied, or the short line would keep the whole of a long text alive.
    if (message) test.message = Buffer.from(shortened(firstLine(this.clean(message)), MESSAGE_CHARS)).toString()
    if (details && this.#detailsRoom > 0) {
      test.details = this.clean(details)
      this.#detailsRoom -= details.length
    }
    if (file) Object.assign(test, { file, line })
    if (properties) test.properties = properties.map(([name, value]) => [this.clean(name), this.clean(value)])
  }

  #test(index: number): TestResult {
    const test = this.tests[index]
    if (!test) throw new Error(`there is no test number ${index}`)
    return test
  }
}

function round(seconds: number): number {
  return Math.round(Math.max(0, seconds) * 1e4) / 1e4
}
