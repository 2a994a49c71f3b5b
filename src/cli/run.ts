import type { Command } from 'commander'
import { join } from 'shlex'
import { addInputFlags } from './flags.ts'
import { addTerminalFlags, hostOf, terminalOf } from './terminal.ts'

export function addRun(program: Command): void {
  const command = addTerminalFlags(program.command('run'))
    .description("Run one flavor's tests, in its container or in place.")
    .argument('<flavor>', 'such as gpu-unit')
    .argument('[pytest arguments...]', 'after --; in place of --pytest-args')
  const readFlags = addInputFlags(command, [])
  command.action(async (flavor: string, extra: string[]) => {
    const terminal = terminalOf(command)
    const flags = readFlags()
    const pytest_args = [flags.pytest_args, join(extra)].filter(Boolean).join(' ')
    const { runFlavor } = await import('../run/run-flavor.ts')
    const { result, outputs } = await runFlavor({ ...flags, flavor, pytest_args }, hostOf(terminal), false)
    terminal.print(outputs, `Results: ${outputs.results_dir}`)
    process.exitCode = result.status === 'passed' ? 0 : result.status === 'cancelled' ? 130 : 1
  })
}
