import { constants } from 'node:os'
import { duration, lastLine, lastLines } from '../common/wording.ts'
import { KEPT_LOG_BYTES } from '../runtime/tail.ts'
import type { SuiteStep } from '../settings/suite-kinds.ts'
import type { Sandbox } from './context.ts'
import { awaitKilled } from './context.ts'
import { type Entry, runInTurn } from './in-turn.ts'
import { runUsersScript } from './run-script.ts'

const DETAIL_LINES = 40
const DEADLY = ['SIGILL', 'SIGABRT', 'SIGBUS', 'SIGFPE', 'SIGKILL', 'SIGSEGV'] as const

async function runStep(sandbox: Sandbox, step: SuiteStep): ReturnType<Entry['run']> {
  const seconds = (step.timeout_minutes ?? 0) * 60
  const { code, output, timedOut, child } = await runUsersScript(sandbox, 'A step', step.run, seconds)
  if (code === 0) return { outcome: 'passed' }
  // A launcher's workers would hold the device against the retry and the later steps.
  await child.kill()
  const stuck = await awaitKilled(sandbox, child.killed)
  if (stuck) throw stuck
  const details = lastLines(output, DETAIL_LINES)
  if (timedOut)
    return { outcome: 'timeout', message: `It passed its limit of ${duration(seconds)} (timeout_minutes).`, details }
  const killer = DEADLY.find((name) => constants.signals[name] === code - 128)
  const said = lastLine(output)
  const message = `${killer ? `Killed by ${killer}` : `Exit code ${code}`}${said && `: ${said}`}`
  if (killer) return { outcome: 'crashed', message, details }
  // The cause may be anywhere in the output, so only all of it can be compared.
  const isWhole = output.trim() !== '' && Buffer.byteLength(output) < KEPT_LOG_BYTES
  return { outcome: 'failed', message, details, identities: [isWhole ? `${code} ${step.run}\n${output}` : null] }
}

/** Each step starts from what `setup` left, so that it does the same in any shard and on a retry. */
export function runSteps(sandbox: Sandbox): Promise<void> {
  const entries = (sandbox.settings.steps ?? []).map((step) => ({ id: step.name, run: () => runStep(sandbox, step) }))
  return runInTurn(sandbox, entries)
}
