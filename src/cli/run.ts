import type { Command } from 'commander'
import { IN_A_TERMINAL } from '../plan/trigger.ts'
import { addInputFlags } from './flags.ts'
import { suggestInit, warnOfMissingTimings } from './hints.ts'
import { withExtraArguments } from './pytest-args.ts'
import { addTerminalFlags, callerOf, terminalOf } from './terminal.ts'

export function addRun(program: Command): void {
  const command = addTerminalFlags(program.command('run'))
    .description("Run one flavor's tests, in its container or in place.")
    .argument('<flavor>', 'such as gpu-unit')
    .argument('[pytest arguments...]', "after --; options add to the flavor's pytest_args, and paths replace them")
    .option(
      '--test <id>',
      "Run only this one of the flavor's tests, by its id in a report. Give it once for each.",
      (id, earlier: string[] = []) => [...earlier, id],
    )
    .showHelpAfterError("Add --help for the flags. pytest's own arguments go after --.")
  const readFlags = addInputFlags(command, ['change_report', 'request'])
  command.action(async (flavor: string, extra: string[]) => {
    const terminal = terminalOf(command)
    const flags = readFlags()
    const from = command.opts().workspace ? terminal.workspace : process.cwd()
    const pytest_args = extra.length > 0 ? withExtraArguments(flavor, flags, extra, terminal, from) : flags.pytest_args
    warnOfMissingTimings(terminal, flags)
    const { runFlavor } = await import('../run/run-flavor.ts')
    const caller = { ...callerOf(terminal), only: command.opts().test }
    const { result, outputs } = await runFlavor({ ...flags, flavor, pytest_args }, caller, IN_A_TERMINAL)
    if (result.status === 'setup') suggestInit(terminal, flags)
    terminal.print(outputs, `Results: ${outputs.results_dir}`)
    process.exitCode = result.status === 'passed' ? 0 : result.status === 'cancelled' ? 130 : 1
  })
}
