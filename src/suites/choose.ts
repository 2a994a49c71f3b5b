import type { Settings } from '../settings/flavor.ts'
import type { Sandbox } from './context.ts'
import { runNotebooks } from './notebooks/suite.ts'
import { runPytest } from './pytest/suite.ts'
import { runSteps } from './steps.ts'

export function suiteOf({ steps, notebooks }: Settings): (sandbox: Sandbox) => Promise<void> {
  if (steps) return runSteps
  return notebooks ? runNotebooks : runPytest
}
