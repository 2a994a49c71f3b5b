import { existsSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import { Readable } from 'node:stream'
import { json } from 'node:stream/consumers'
import { split } from 'shlex'
import { asset } from '../../ports/assets.ts'
import { messageOf } from '../../ports/errors.ts'
import { duration, lastLine } from '../../ports/wording.ts'
import { writeKept } from '../../results/kept-files.ts'
import type { Outcome } from '../../results/model.ts'
import { type Finished, finish } from '../../runtime/finish.ts'
import { isInside } from '../../runtime/mounts.ts'
import { type SuiteContext, warn } from '../context.ts'
import { type Entry, runInTurn } from '../in-turn.ts'
import { findNotebooks, reportIn } from './find.ts'

const RUNNER = 'notebooks/run_notebook.py'
const COPY = 'notebooks/executed.ipynb'

interface Report {
  /** The last that started, counting every cell from 1. */
  cell: number
  source: string
  outcome: Outcome
  error: string
  details: string
}

function attemptOf({ stdout, stderr, code, timedOut }: Finished, seconds: number): Awaited<ReturnType<Entry['run']>> {
  const { cell, source, outcome, error, details } = reportIn<Report>(stdout)
  if (outcome === 'passed' || outcome === 'skipped') return { outcome, message: error }
  const where = cell === undefined ? '' : `Cell ${cell}: `
  const evidence = [cell !== undefined && `Cell ${cell}:\n${source}`, details ?? stderr.slice(-4000)]
    .filter(Boolean)
    .join('\n\n')
  if (outcome) return { outcome, message: where + error, details: evidence }
  const cause = timedOut
    ? `the notebook passed its limit of ${duration(seconds)} (test_timeout_seconds).`
    : `its process ended with exit code ${code}. ${lastLine(stderr)}`
  return { outcome: timedOut ? 'timeout' : 'crashed', message: where + cause, details: evidence }
}

/** Secrets are removed string by string, so that the copy stays valid JSON. */
async function keepCopy({ runtime, ledger, filesFolder }: SuiteContext, path: string): Promise<void> {
  for await (const item of runtime.read(`${runtime.scratch}/${COPY}`)) {
    if (item.kind !== 'file') continue
    const clean = (_: string, value: unknown): unknown => (typeof value === 'string' ? ledger.clean(value) : value)
    const text = JSON.stringify(await json(item.open()), clean, 1)
    await writeKept(filesFolder, `notebooks/${path.replace(/(?<=^|\/)\.\.(?=\/)/g, '__')}`, Readable.from([text, '\n']))
  }
}

async function runNotebook(context: SuiteContext, path: string): ReturnType<Entry['run']> {
  const { settings, runtime, launch, workspace, clock, signal, show } = context
  const seconds = settings.test_timeout_seconds
  const child = runtime.start(
    [...split(settings.python), `${runtime.scratch}/${RUNNER}`, path, `${runtime.scratch}/${COPY}`],
    launch,
  )
  const finished = await finish(child, { clock, signal, seconds, showStderr: show })
  // What a notebook left running would hold the device against the next.
  await child.kill()
  await keepCopy(context, path).catch((error) =>
    warn(context, `The executed copy of ${path} is not kept: ${messageOf(error)}`),
  )
  const source = resolve(launch.cwd, path)
  const file = isInside(source, workspace) && existsSync(source) ? relative(workspace, source) : undefined
  return { ...attemptOf(finished, seconds), file }
}

export async function runNotebooks(context: SuiteContext): Promise<void> {
  const paths = await findNotebooks(context)
  await context.runtime.put({ [RUNNER]: asset(`suites/${RUNNER}`) })
  await runInTurn(
    context,
    paths.map((path) => ({ id: path, run: () => runNotebook(context, path) })),
  )
}
