import type { Command } from 'commander'
import { IN_A_TERMINAL } from '../plan/occasion.ts'
import { pytestArguments } from '../settings/kinds.ts'
import { readInput } from '../settings/values.ts'
import { addInputFlags } from './flags.ts'
import { addTerminalFlags, hostOf, terminalOf } from './terminal.ts'

/** The flag may hold a list or a shell's words, so the two are joined as lists. */
function withExtra(flag: string | undefined, extra: readonly string[]): string {
  const given = flag?.trim() === 'null' ? undefined : readInput('pytest_args', pytestArguments, flag)
  return JSON.stringify([...(given ?? []), ...extra])
}

export function addRun(program: Command): void {
  const command = addTerminalFlags(program.command('run'))
    .description("Run one flavor's tests, in its container or in place.")
    .argument('<flavor>', 'such as gpu-unit')
    .argument('[pytest arguments...]', "after --; with --pytest-args, they replace the flavor's")
    .showHelpAfterError("Add --help for the flags. pytest's own arguments go after --.")
  const readFlags = addInputFlags(command, ['change_report', 'request'])
  command.action(async (flavor: string, extra: string[]) => {
    const terminal = terminalOf(command)
    const flags = readFlags()
    const pytest_args = extra.length > 0 ? withExtra(flags.pytest_args, extra) : flags.pytest_args
    const { runFlavor } = await import('../run/run-flavor.ts')
    const { result, outputs } = await runFlavor({ ...flags, flavor, pytest_args }, hostOf(terminal), IN_A_TERMINAL)
    terminal.print(outputs, `Results: ${outputs.results_dir}`)
    process.exitCode = result.status === 'passed' ? 0 : result.status === 'cancelled' ? 130 : 1
  })
}
