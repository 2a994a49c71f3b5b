import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Problem, RunResult } from '../results/model.ts'
import type { Inputs } from '../settings/inputs.ts'
import { hasSettingsFile } from '../settings/source.ts'
import type { Terminal } from './terminal.ts'

/** The built-in flavors' markers fit few projects, and a newcomer's first command meets them. */
export function suggestInit({ workspace, log }: Terminal, { config, plan }: Inputs): void {
  if (!config && !plan && !hasSettingsFile(workspace))
    log.info('These are the built-in flavors. "accel-test init" writes settings that fit this project.')
}

/** A workflow's first run has no timings, but in a terminal the path is mistyped, and the shards would hold other tests. */
export function warnOfMissingTimings({ workspace, log }: Terminal, { durations }: Inputs): void {
  if (durations && durations !== 'null' && !existsSync(resolve(workspace, durations)))
    log.warning(`The timings file ${durations} does not exist, so tests are split by count.`)
}

/** A laptop is no broken runner. */
export function suggestCpu({ log }: Terminal, { problems, collected }: RunResult): void {
  const lacksDevice = ({ code, message }: Problem): boolean =>
    code === 'device-check-failed' ||
    code === 'framework-sees-no-device' ||
    (code === 'engine-failed' && /container toolkit/.test(message))
  if (!collected && problems.some(lacksDevice))
    log.info('If this machine has no such device, add --cpu to run these tests on the CPU.')
}
