import { Command, InvalidArgumentError } from 'commander'

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1.')
  return Number(text)
}

/** Reads `--name value` for each of these defaults, and answers `--help`. A number is a count. */
export function options<Values extends Record<string, string | number>>(defaults: Values): Values {
  const command = new Command('npm run bench -- NAME')
  for (const [name, value] of Object.entries(defaults)) {
    if (typeof value === 'number') command.option(`--${name} <count>`, '', count, value)
    else command.option(`--${name} <text>`, '', value)
  }
  return command.parse().opts<Values>()
}
