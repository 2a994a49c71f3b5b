import { appendFileSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import * as core from '@actions/core'
import { explain, messageOf } from '../common/errors.ts'
import { logProblem } from '../common/log.ts'
import { ActionLog } from './log.ts'

/** A step of a workflow, as an entrypoint sees it. */
export class Step {
  readonly log = new ActionLog()
  readonly env = process.env as Readonly<Record<string, string>>

  get workspace(): string {
    return realpathSync(this.env.GITHUB_WORKSPACE || '.')
  }

  get runAttempt(): number {
    return Number(this.env.GITHUB_RUN_ATTEMPT) || 1
  }

  get temp(): string {
    return this.env.RUNNER_TEMP || tmpdir()
  }

  /** Untrimmed, since YAML's first line needs its indentation. An input that was not given is undefined. */
  inputs<Name extends string>(names: readonly Name[]): Record<Name, string | undefined> {
    return Object.fromEntries(names.map((name) => [name, this.env[`INPUT_${name.toUpperCase()}`]])) as Record<
      Name,
      string | undefined
    >
  }

  setOutputs(outputs: Readonly<Record<string, unknown>>): void {
    this.log.resume()
    for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value)
  }

  saveState(name: string, value: string): void {
    this.log.resume()
    core.saveState(name, value)
  }

  summarise(markdown: string): void {
    try {
      if (this.env.GITHUB_STEP_SUMMARY) appendFileSync(this.env.GITHUB_STEP_SUMMARY, markdown)
    } catch (error) {
      this.log.warning(`The summary could not be written: ${messageOf(error)}`)
    }
  }
}

/** Runs an entrypoint, which says whether it succeeded. */
export async function runStep(entrypoint: (step: Step) => Promise<boolean>): Promise<void> {
  const step = new Step()
  // Set first, so that a process that runs out of things to wait for is not green.
  process.exitCode = 1
  try {
    if (await entrypoint(step)) process.exitCode = 0
  } catch (error) {
    logProblem(step.log, explain(error))
  } finally {
    step.log.resume()
  }
}
