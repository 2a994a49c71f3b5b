import type { Command } from 'commander'
import { type Resolution, resolveFlavors } from '../plan/resolve.ts'
import { addInputFlags } from './flags.ts'
import { asText, columns } from './table.ts'
import { addTerminalFlags, terminalOf } from './terminal.ts'

function readable({ flavors, outputs }: Resolution): string {
  const { matrix: _, has_jobs: __, ...fields } = outputs
  if (flavors.length === 1) return columns(Object.entries(fields).map(([name, value]) => [name, asText(value)]))
  const rows = flavors.map(({ flavor: { name, settings }, shards }) => [
    name,
    [settings.device_type, settings.device_name].filter(Boolean).join(' '),
    asText(settings.cloud_runner),
    String(shards),
    settings.pytest_marker,
  ])
  return columns([['FLAVOR', 'DEVICE', 'RUNNER', 'SHARDS', 'MARKER'], ...rows])
}

export function addResolve(program: Command): void {
  const command = addTerminalFlags(program.command('resolve'))
    .description("Show flavors' settings and their matrix.")
    .argument('[flavors...]', 'flavor, suite or device names, * globs, or all', ['all'])
  const readFlags = addInputFlags(command, ['results_dir'])
  command.action((flavors: string[]) => {
    const { workspace, log, print } = terminalOf(command)
    const resolution = resolveFlavors(
      { ...readFlags(), flavor: flavors.join('\n') },
      { workspace, log, isScheduledEvent: false },
    )
    print(resolution.outputs, readable(resolution))
    process.exitCode = 0
  })
}
