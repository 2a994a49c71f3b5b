import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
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
