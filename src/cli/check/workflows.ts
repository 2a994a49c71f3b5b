/** What a workflow must do for `labels`, `wait_for` and `wave`, and does not. */

import { globSync } from 'tinyglobby'
import { messageOf } from '../../common/errors.ts'
import { isMapping } from '../../common/json.ts'
import { listed, quoted } from '../../common/wording.ts'
import type { Flavor } from '../../settings/flavor.ts'
import { yamlFile } from '../../settings/source.ts'

export interface WorkflowNeeds {
  labels: string[]
  waitsForReady: boolean
  hasSecondWave: boolean
}

export function needsOf(flavors: readonly Flavor[]): WorkflowNeeds {
  return {
    labels: [...new Set(flavors.flatMap(({ settings }) => settings.labels))],
    waitsForReady: flavors.some(({ settings }) => settings.wait_for.includes('ready')),
    hasSecondWave: flavors.some(({ settings }) => settings.wave === 2),
  }
}

const field = (value: unknown, name: string): unknown => (isMapping(value) ? value[name] : undefined)
const hasStep = (job: unknown, pattern: RegExp): boolean => pattern.test(JSON.stringify(field(job, 'steps')) ?? '')

function faultsOf(workflow: unknown, { labels, waitsForReady, hasSecondWave }: WorkflowNeeds): string[] {
  const [on, jobs] = [field(workflow, 'on'), Object.values(field(workflow, 'jobs') ?? {})]
  if (!jobs.some((job) => hasStep(job, /"mode":"resolve"/))) return []
  const event = (isMapping(on) ? Object.keys(on) : [on].flat()).find((name) =>
    /^pull_request(_target)?$/.test(String(name)),
  )
  const types = [field(field(on, String(event)), 'types')].flat()
  const gate = jobs.find((job) => hasStep(job, /"uses":"[^"]*\/gate\b/))
  const knowsLabels = (text: unknown): boolean =>
    labels.every((label) =>
      JSON.stringify(text ?? '')
        .toLowerCase()
        .includes(label.toLowerCase().replaceAll("'", "''")),
    )
  const listens = labels.length > 0 && types.includes('labeled')
  const concurrency = field(workflow, 'concurrency')
  return [
    event &&
      labels.length > 0 &&
      !listens &&
      `does not listen for "labeled", so adding the label ${quoted(labels[0])} starts nothing. Add it to the types of ${event}.`,
    event &&
      waitsForReady &&
      !types.includes('ready_for_review') &&
      `does not listen for "ready_for_review", so flavors that wait for a draft would not start when it is marked ready. Add it to the types of ${event}.`,
    listens &&
      gate &&
      !/github\.event\.label|needs\./.test(String(field(gate, 'name'))) &&
      "lets any label start a run that reports under the gate's name. Give the gate another name in such a run.",
    listens &&
      field(concurrency, 'cancel-in-progress') &&
      !/github\.event\.label/.test(JSON.stringify(concurrency)) &&
      'lets any label cancel the real run. Give such a run a concurrency group of its own.',
    listens &&
      /github\.event\.label/.test(JSON.stringify(workflow)) &&
      ![...jobs.map((job) => field(job, 'if')), concurrency].every(
        (text) => !/github\.event\.label/.test(JSON.stringify(text) ?? '') || knowsLabels(text),
      ) &&
      `does not name each of the labels ${listed(labels)} in every condition that checks the label.`,
    hasSecondWave &&
      !JSON.stringify(jobs).includes('matrix_2') &&
      'has no job for matrix_2, so the flavors of wave 2 would never run and the gate would be red.',
  ].filter((fault) => typeof fault === 'string')
}

export function workflowWarnings(workspace: string, flavors: readonly Flavor[]): string[] {
  const needs = needsOf(flavors)
  if (needs.labels.length === 0 && !needs.waitsForReady && !needs.hasSecondWave) return []
  return globSync('.github/workflows/*.{yml,yaml}', { cwd: workspace })
    .sort()
    .flatMap((file) => {
      try {
        const cure = 'To see a workflow that fits these settings, move this one away and run "accel-test init".'
        return faultsOf(yamlFile(workspace, file).yaml.value, needs).map((fault) => `${file} ${fault} ${cure}`)
      } catch (error) {
        return `A workflow was not checked. ${messageOf(error)}`
      }
    })
}
