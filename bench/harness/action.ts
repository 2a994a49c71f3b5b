// Runs the built bundle as GitHub's runner does.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { type Command, measure, node, type Sample } from './measure.ts'
import { ROOT, scratch } from './scratch.ts'

interface Metadata {
  inputs: Record<string, { default?: string }>
  runs: { main: string }
}

export interface StepOptions extends Partial<Omit<Command, 'argv'>> {
  eventName?: string
  event?: object
}

export interface StepSample extends Sample {
  outputs: Record<string, string>
  summary: string
}

/** Measures an entrypoint: '' for the root, else its folder, or the absolute folder of another JavaScript action. */
export async function measureAction(
  entrypoint: string,
  inputs: Readonly<Record<string, string>>,
  { cwd = scratch(), env, eventName = 'push', event = {}, limitSeconds }: StepOptions = {},
): Promise<StepSample> {
  const folder = entrypoint.startsWith('/') ? entrypoint : join(ROOT, entrypoint)
  const metadata = parse(readFileSync(join(folder, 'action.yml'), 'utf8')) as Metadata
  const unknown = Object.keys(inputs).filter((name) => !(name in metadata.inputs))
  if (unknown.length > 0) throw new Error(`${folder}/action.yml has no input ${unknown.join(', ')}.`)
  const given = Object.entries(metadata.inputs).map(([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    inputs[name] ?? String(input.default ?? '').replace(/\$\{\{.*?\}\}/g, ''),
  ])
  const temp = scratch({ output: '', state: '', summary: '', 'event.json': JSON.stringify(event) })
  const stepEnv = {
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: cwd,
    GITHUB_EVENT_NAME: eventName,
    GITHUB_EVENT_PATH: join(temp, 'event.json'),
    GITHUB_OUTPUT: join(temp, 'output'),
    GITHUB_STATE: join(temp, 'state'),
    GITHUB_STEP_SUMMARY: join(temp, 'summary'),
    GITHUB_REPOSITORY: 'acme/lib',
    // Nothing listens here, so a benchmark with no API of its own reaches no other.
    GITHUB_API_URL: 'http://127.0.0.1:9',
    GITHUB_RUN_ID: '1',
    GITHUB_RUN_ATTEMPT: '1',
    RUNNER_TEMP: temp,
    ...Object.fromEntries(given),
    ...env,
  }
  const sample = await measure({ argv: node(join(folder, metadata.runs.main)), cwd, env: stepEnv, limitSeconds })
  const blocks = readFileSync(join(temp, 'output'), 'utf8').matchAll(/^(.+?)<<(\S+)\n([\s\S]*?)\n\2$/gm)
  const outputs = Object.fromEntries([...blocks].map(([, name, , value]) => [name, value]))
  return { ...sample, outputs, summary: readFileSync(join(temp, 'summary'), 'utf8') }
}
