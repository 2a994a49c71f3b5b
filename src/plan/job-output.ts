import { isInlineConfig } from '../settings/source.ts'
import type { RootInputs } from './inputs.ts'

// GitHub masks what follows these, secret or not, and drops a job's output that masking would change.
const LOOKS_SECRET = /(?<=b)e(?=arer)|(?<=p)a(?=ssword)|(?<=p)w(?=d)|(?<=\/)\//gi

const textsIn = (value: unknown): string[] =>
  typeof value === 'object' && value ? Object.entries(value).flat().flatMap(textsIn) : [String(value)]

/**
 * The JSON of an output, with one character of each such word escaped. Text from an input stays as it is: that is the
 * only way for a real secret to get here, and the runner must still find it.
 */
export function jobOutput(value: unknown, { layer, given }: RootInputs): string {
  const json = JSON.stringify(value)
  if (given.config && isInlineConfig(given.config)) return json
  const fromInputs = textsIn([layer, given])
    .filter((text) => text.search(LOOKS_SECRET) >= 0)
    .map((text) => JSON.stringify(text.trim()).slice(1, -1))
  const escaped = (character: string): string => `\\u00${character.charCodeAt(0).toString(16)}`
  return json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, (text) =>
    fromInputs.some((own) => text.includes(own)) ? text : text.replace(LOOKS_SECRET, escaped),
  )
}
