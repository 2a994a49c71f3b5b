/** What passes between the supervisor and `accel_test/`. */

/** Given to a process at its start. */
export interface Orders {
  marker: string
  narrowing: string
  /** Registered, so that `--strict-markers` accepts them. */
  markerNames: string[]
  /** Whether to answer a `-n` in the project's options with a `processes` event. */
  followsProjectProcesses: boolean
  isShared: boolean
  isFirst: boolean
  /** A skip may then be a failure, and count towards `maxfail`. */
  forbidsSkips: boolean
  seed: number
  coverageFile: string
  tempParent: string
  /** This process's folder below `--basetemp`; null for the folder itself. */
  tempName: string | null
}

/** The answer to `idle`: tests by their index in that process's collection. None means the end. */
export interface Command {
  run: number[]
  /** The likely test after these, for which fixtures are kept. */
  successor: number | null
  /** For pytest's percentages: the job's tests, and how many of them earlier processes ran. */
  total: number
  before: number
}

export interface CoverageOptions {
  reports: Record<string, string | null>
}

export interface Constraints {
  /** A session or package fixture depends on the order of files. */
  keepsOrder: boolean
  /** Files with a module fixture. */
  whole: string[]
  /** Files with a class fixture, or a module fixture with parameters. */
  ordered: string[]
  /** `xdist_group` names, by index. */
  groups: Record<number, string>
}

/** The project's options that the supervisor honours in pytest's place. */
export interface Project {
  root: string
  marker: string
  maxfail: number
  dist: string
  splits: number
  isVerbose: boolean
  onlyCollects: boolean
  toleratesErrors: boolean
  junit: { path: string; prefix: string | null; name: string } | null
  coverage: CoverageOptions | null
}

export interface Described {
  message?: string
  details?: string
}

export type Collection = { type: 'collected'; ids: string[]; constraints?: Constraints } & Project
export type Uncollected = { type: 'uncollected'; id: string; outcome: 'failed' | 'skipped' } & Described
export type Phase = 'setup' | 'call' | 'teardown'
export interface Report extends Described {
  type: 'report'
  when: Phase
  outcome: string
  isSubtest: boolean
  xfail?: string
  /** Where the test starts. */
  line?: number | null
}
export type Raised = { type: 'raised'; text: string; file: string; line: number | null }
export type Done = { type: 'done'; seconds: number; properties?: [string, string][] }

export interface Exit {
  type: 'exit'
  code: number | null
  signal: string | null
  outOfMemory: boolean
  stacks: string
  /** What pytest had captured of the last test's output. */
  captured: string
}

export type Event =
  | { type: 'unfit'; reason: string }
  | { type: 'processes'; count: number | 'auto' }
  | { type: 'collecting'; id: string }
  | Uncollected
  | Collection
  | { type: 'idle' }
  | { type: 'start' }
  | { type: 'phase'; phase: Phase }
  /** pytest-timeout's limit from now on; 0 lifts it. */
  | { type: 'limit'; seconds: number }
  | { type: 'ending'; fixture: string }
  | Raised
  | Report
  | Done
  | ({ type: 'teardown-failed' } & Described)
  | { type: 'halted'; reason: string }
  | ({ type: 'interrupted' } & Described)
  | { type: 'finished'; status: number | null; isLast: boolean }
  | Exit

export interface Ending {
  /** The warden's own exit code. */
  code: number
  logTail: string
}

/** One pytest process under its warden. */
export interface PytestProcess {
  send(command: Command): void
  /** Dumps its stacks, then kills its tree. */
  kill(): void
  /** After the last event. */
  ended: Promise<Ending>
}

export type StartProcess = (slot: number, onEvent: (event: Event) => void) => PytestProcess
