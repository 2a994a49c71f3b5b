// `npm test`: installs the development packages on a fresh clone, bundles if `dist` is stale, and runs Vitest.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { isFresh } from './freshness.mjs'

const VITEST = 'node_modules/vitest/vitest.mjs'

/** @type {(command: string, args: string[]) => number} */
const run = (command, args) => spawnSync(command, args, { stdio: 'inherit' }).status ?? 1

const installed = existsSync(VITEST) ? 0 : run('npm', ['ci', '--include=dev'])
const bundled = installed || (isFresh() ? 0 : run('npm', ['run', '--silent', 'bundle']))
process.exitCode = bundled || run(process.execPath, [VITEST, 'run', ...process.argv.slice(2)])
