import { type Command, Option } from 'commander'
import { flagOf, type Inputs, ROOT_INPUTS } from '../settings/inputs.ts'
import { boolean } from '../settings/kinds.ts'

// A flag that is given again adds to these, as `docker run` does with -e and -v.
const ADDS_UP = new Set([
  'env',
  'pass_env',
  'secrets',
  'volumes',
  'frameworks',
  'pytest_args',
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
    Object.fromEntries(
      options.map(([name, option]) => [name, command.getOptionValue(option.attributeName())?.toString()]),
    )
}

const BOOLEAN_FLAGS = new Set(
  Object.entries(ROOT_INPUTS).flatMap(([name, { kind }]) => (kind === boolean ? flagOf(name) : [])),
)
// No boolean is mistyped like this.
const NAMES_FLAVORS = /^all$|\*|\w-\w/

/** Lets a flag be spelt as the setting is, with underscores, and keeps a bare boolean flag from taking the flavor. */
export function normalised(args: readonly string[]): string[] {
  const end = args.includes('--') ? args.indexOf('--') : args.length
  return args.map((arg, index) => {
    if (index >= end) return arg
    const flag = arg.replace(/^--(\w+)(?==|$)/, (typed, name) =>
      Object.hasOwn(ROOT_INPUTS, name) ? flagOf(name) : typed,
    )
    return BOOLEAN_FLAGS.has(flag) && NAMES_FLAVORS.test(args[index + 1] ?? '') ? `${flag}=true` : flag
  })
}
