import { existsSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import { Readable } from 'node:stream'
import { json } from 'node:stream/consumers'
import { split } from 'shlex'
import { asset } from '../../common/assets.ts'
import { messageOf } from '../../common/errors.ts'
import { isMapping } from '../../common/json.ts'
import { isInside } from '../../common/paths.ts'
import { duration, lastLine, shortened } from '../../common/wording.ts'
import { writeKept } from '../../results/kept-files.ts'
import type { Outcome } from '../../results/outcomes.ts'
import { type Finished, finish } from '../../runtime/finish.ts'
import { reportIn } from '../../runtime/report.ts'
import { type Sandbox, warn } from '../context.ts'
import { type Entry, runInTurn } from '../in-turn.ts'
import { findNotebooks } from './find.ts'

const RUNNER = 'notebooks/run_notebook.py'
const SOURCE_CHARS = 2000
const LAST_WORDS_CHARS = 4000
const TRACEBACK_CHARS = 20_000

interface NotebookReport {
  /** The last that started, counting every cell from 1. */
  cell: number
  source: string
  outcome: Outcome
  error: string
  details: string
}

function attemptOf(
  { ledger, settings }: Sandbox,
  { stdout, stderr, code, timedOut }: Finished,
): Awaited<ReturnType<Entry['run']>> {
  const { cell, source = '', outcome, error, details } = reportIn<NotebookReport>(stdout)
  if (outcome === 'passed' || outcome === 'skipped') return { outcome, message: error }
  const where = cell === undefined ? '' : `Cell ${cell}: `
  const evidence = [
    cell !== undefined && `Cell ${cell}:\n${shortened(ledger.clean(source), SOURCE_CHARS)}`,
    ledger.clean(details ?? '').slice(-TRACEBACK_CHARS),
  ]
    .filter(Boolean)
    .join('\n\n')
  if (outcome) return { outcome, message: where + error, details: evidence }
  const cause = timedOut
    ? `the notebook passed its limit of ${duration(settings.test_timeout_seconds)} (test_timeout_seconds).`
    : `its process ended with exit code ${code}. ${lastLine(stderr)}`
  return { outcome: timedOut ? 'timeout' : 'crashed', message: where + cause, details: evidence }
}

/** Secrets are removed string by string, so that the copy stays valid JSON. */
async function keepCopy({ runtime, ledger, results }: Sandbox, path: string, copy: string): Promise<void> {
  for await (const item of runtime.read(copy)) {
    if (item.kind !== 'file') continue
    const clean = (_: string, value: unknown): unknown => {
      if (typeof value === 'string') return ledger.clean(value)
      return isMapping(value)
        ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [ledger.clean(key), inner]))
        : value
    }
    const text = JSON.stringify(await json(item.open()), clean, 1)
    await writeKept(
      results.files,
      `notebooks/${path.replace(/(?<=^|\/)\.\.(?=\/)/g, '__')}`,
      Readable.from([text, '\n']),
    )
  }
}

async function runNotebook(sandbox: Sandbox, path: string, folder: string): ReturnType<Entry['run']> {
  const { settings, runtime, launch, workspace, log, clock, signal, show } = sandbox
  const seconds = settings.test_timeout_seconds
  const copy = `${folder}/executed.ipynb`
  const child = runtime.start([...split(settings.python), `${runtime.scratch}/${RUNNER}`, path, copy], launch)
  const finished = await finish(child, { clock, signal, seconds, showStderr: show })
  // What a notebook left running would hold the device against the next.
  await child.kill()
  await keepCopy(sandbox, path, copy).catch((error) =>
    warn(sandbox, `The executed copy of ${path} is not kept: ${messageOf(error)}`),
  )
  const source = resolve(launch.cwd, path)
  const file = isInside(source, workspace) && existsSync(source) ? relative(workspace, source) : undefined
  const attempt = attemptOf(sandbox, finished)
  if (attempt.details && !signal.aborted) await log.output(Buffer.from(`${attempt.details}\n`))
  // Without a traceback, the last output is the best clue. The log has shown it already.
  const lastWords = attempt.outcome === 'crashed' || attempt.outcome === 'timeout' ? finished.stderr : ''
  return {
    ...attempt,
    details: [attempt.details, lastWords.trim().slice(-LAST_WORDS_CHARS)].filter(Boolean).join('\n\n'),
    file,
  }
}

export async function runNotebooks(sandbox: Sandbox): Promise<void> {
  const paths = await findNotebooks(sandbox)
  await sandbox.runtime.put({ [RUNNER]: asset(`suites/${RUNNER}`) })
  // A folder for each go, so that one that dies early is not given the copy of the one before.
  let goes = 0
  const folder = (): string => `${sandbox.runtime.scratch}/notebooks/${++goes}`
  await runInTurn(
    sandbox,
    paths.map((path) => ({ id: path, run: () => runNotebook(sandbox, path, folder()) })),
  )
}
