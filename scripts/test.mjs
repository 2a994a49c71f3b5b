// `npm test`: installs the development packages on a fresh clone, then runs Vitest with the given arguments.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'

const VITEST = 'node_modules/vitest/vitest.mjs'

/** @type {(command: string, args: string[]) => number} */
const run = (command, args) => spawnSync(command, args, { stdio: 'inherit' }).status ?? 1

const installed = existsSync(VITEST) ? 0 : run('npm', ['ci', '--include=dev'])
process.exitCode = installed || run(process.execPath, [VITEST, 'run', ...process.argv.slice(2)])
