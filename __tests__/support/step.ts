// What GitHub's runner gives a step, and reads back. The benchmarks import this too, so it needs nothing of Vitest.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'

type Texts = Record<string, string>

interface Metadata {
  inputs: Record<string, { default?: string }>
  runs: { main: string; post?: string }
}

export function metadataOf(action: string): Metadata {
  return parse(readFileSync(join(action, 'action.yml'), 'utf8'))
}

/** `context` has the values of the expressions among the defaults, such as `{ 'matrix.flavor': 'cpu-unit' }`. */
export function inputVariables({ inputs: declared }: Metadata, inputs: Texts, context: Texts = {}): Texts {
  const unknown = Object.keys(inputs).filter((name) => !(name in declared))
  if (unknown.length > 0) throw new Error(`action.yml has no input ${unknown.join(', ')}.`)
  const evaluated = (text: string): string => text.replace(/\$\{\{ *(.*?) *\}\}/g, (_, name) => context[name] ?? '')
  return Object.fromEntries(
    Object.entries(declared).map(([name, input]) => [
      `INPUT_${name.toUpperCase()}`,
      inputs[name] ?? evaluated(String(input.default ?? '')),
    ]),
  )
}

/** What a step's temporary folder holds at its start. */
export function stepFiles(event: object): Texts {
  return { output: '', state: '', summary: '', env: '', path: '', 'event.json': JSON.stringify(event) }
}

/** `temp` is a folder of `stepFiles`. */
export function runnerVariables(workspace: string, temp: string, eventName: string): Texts {
  return {
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: workspace,
    GITHUB_EVENT_NAME: eventName,
    GITHUB_EVENT_PATH: join(temp, 'event.json'),
    GITHUB_OUTPUT: join(temp, 'output'),
    GITHUB_STATE: join(temp, 'state'),
    GITHUB_ENV: join(temp, 'env'),
    GITHUB_PATH: join(temp, 'path'),
    GITHUB_STEP_SUMMARY: join(temp, 'summary'),
    GITHUB_REPOSITORY: 'acme/lib',
    // Nothing listens here, so a step that was given no loopback GitHub reaches no other.
    GITHUB_API_URL: 'http://127.0.0.1:9',
    GITHUB_RUN_ID: '1',
    GITHUB_RUN_ATTEMPT: '1',
    RUNNER_TEMP: temp,
    RUNNER_NAME: 'runner-7',
  }
}

/** The values in a file of outputs or of state. */
export function fileCommands(path: string): Texts {
  const blocks = readFileSync(path, 'utf8').matchAll(/^(.+?)<<(\S+)\n([\s\S]*?)\n\2$/gm)
  return Object.fromEntries([...blocks].map(([, name, , value]) => [name, value]))
}
