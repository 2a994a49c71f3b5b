import { type Command, Option } from 'commander'
import { flagOf, type Inputs, ROOT_INPUTS, withoutOwnNulls } from '../settings/inputs.ts'
import { boolean } from '../settings/kinds.ts'

// A flag that is given again adds to these, as `docker run` does with -e and -v.
const ADDS_UP = new Set([
  'env',
  'pass_env',
  'secrets',
  'volumes',
  'frameworks',
  'pytest_args',
  'setup',
  'container_resource_option',
])

/** Gives a command a flag for each of the action's inputs. Returns what reads them once parsed. */
export function addInputFlags(command: Command, leftOut: readonly string[]): () => Inputs {
  const options = Object.entries(ROOT_INPUTS)
    .filter(([name]) => name !== 'mode' && name !== 'flavor' && !leftOut.includes(name))
    .map(([name, { kind, about }]) => {
      const description = about.replace(/ Default: the (matrix's field|event is `schedule`)\./, '').replaceAll('`', '')
      const option = new Option(`${flagOf(name)} ${kind === boolean ? '[true|false]' : '<value>'}`, description)
      if (ADDS_UP.has(name)) option.argParser((value, earlier?: string) => (earlier ? `${earlier}\n${value}` : value))
      command.addOption(option)
      return [name, option] as const
    })
  return () =>
    withoutOwnNulls(
      Object.fromEntries(
        options.map(([name, option]) => [name, command.getOptionValue(option.attributeName())?.toString()]),
      ),
    )
}

// No boolean is mistyped like this.
const NAMES_FLAVORS = /^all$|\*|\w-\w/

/** Lets a flag be spelt as the setting is, with underscores, and keeps a bare boolean flag from taking the flavor. */
export function normalised(args: readonly string[]): string[] {
  const result = [...args]
  for (let index = 0; index < args.length && args[index] !== '--'; index++) {
    const [, typed = '', attached = ''] = /^--([\w-]+)(=.*)?$/s.exec(args[index] ?? '') ?? []
    const name = typed.replaceAll('-', '_')
    if (!Object.hasOwn(ROOT_INPUTS, name)) continue
    result[index] = flagOf(name) + attached
    if (attached) continue
    // A value stays as typed, though it looks like a flag of ours: --pytest-args --device_type=tpu.
    if (ROOT_INPUTS[name]?.kind !== boolean) index++
    else if (NAMES_FLAVORS.test(args[index + 1] ?? '')) result[index] += '=true'
  }
  return result
}
