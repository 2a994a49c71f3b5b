import type { Cause, Place } from './errors.ts'
import { helpFor } from './problem-codes.ts'

/** GitHub shows no more of each level for a step. */
export const MOST_ANNOTATIONS = 10

export interface Annotation extends Place {
  title?: string
}

/** Everything given to a log stays text: no host may read it as a command. */
export interface Log {
  info(text: string): void
  /** A program's raw output. Resolves once the log can take more. */
  output(chunk: Uint8Array): Promise<void>
  warning(message: string, annotation?: Annotation): void
  error(message: string, annotation?: Annotation): void
  /** Folds what `work` logs. Groups do not nest. */
  group<T>(title: string, work: () => Promise<T>): Promise<T>
  mask(secret: string): void
}

export function logProblem(log: Log, { code, message, details, file, line }: Cause, title?: string): void {
  log.error(message, { title, file, line })
  if (details) log.info(details)
  log.info(helpFor(code))
}
