import { UserError } from '../ports/errors.ts'
import type { Log } from '../ports/log.ts'
import { listed } from '../ports/wording.ts'
import { type FlavorSource, loadCatalogue } from '../settings/catalogue.ts'
import { type Flavor, resolveFlavor } from '../settings/flavor.ts'
import { type Inputs, ownInput } from '../settings/inputs.ts'
import { readInputLayer } from '../settings/values.ts'
import { checkWorkerGroup, flavorOutputs, matrixOf, type Outputs, type Sharded } from './matrix.ts'
import { matchFlavors, oneFlavor } from './names.ts'

/** What the host knows without being told. */
export interface Circumstances {
  workspace: string
  isScheduledEvent: boolean
  log: Log
}

export interface Resolution {
  flavors: Sharded[]
  outputs: Outputs
}

export interface Assignment extends Sharded {
  /** Undefined to run every test. */
  group: number | undefined
  isScheduledRun: boolean
}

type Choose = (words: readonly string[], flavors: readonly FlavorSource[]) => FlavorSource[]

function chosenFlavors(inputs: Inputs, { workspace, log }: Circumstances, choose: Choose): Flavor[] {
  const layer = readInputLayer(inputs)
  const { description, flavors } = loadCatalogue(workspace, inputs.config)
  log.info(`Settings: ${description}`)
  const words = ownInput(inputs, 'flavor') ?? []
  if (words.length === 0)
    throw new UserError(
      `No flavor was given. Set flavor to one of: ${listed(
        flavors.map(({ name }) => name),
        50,
      )}.`,
    )
  return choose(words, flavors).map((source) => resolveFlavor(source, layer))
}

function sharded(flavor: Flavor): Sharded {
  return { flavor, shards: flavor.settings.total_workers }
}

/** `mode: resolve`. */
export function resolveFlavors(inputs: Inputs, circumstances: Circumstances): Resolution {
  const isScheduledRun = ownInput(inputs, 'is_scheduled_run') ?? circumstances.isScheduledEvent
  const group = ownInput(inputs, 'worker_group')
  const flavors = chosenFlavors(inputs, circumstances, matchFlavors).map(sharded)
  const only = flavors.length === 1 ? flavors[0] : undefined
  if (only) checkWorkerGroup(group, only)
  const outputs = {
    ...(only && flavorOutputs(only, group, isScheduledRun)),
    matrix: matrixOf(flavors, isScheduledRun),
    has_jobs: flavors.length > 0,
  }
  return { flavors, outputs }
}

/** What `mode: run` is to run. */
export function resolveAssignment(inputs: Inputs, circumstances: Circumstances): Assignment {
  const isScheduledRun = ownInput(inputs, 'is_scheduled_run') ?? circumstances.isScheduledEvent
  const group = ownInput(inputs, 'worker_group')
  const [flavor] = chosenFlavors(inputs, circumstances, (words, flavors) => [oneFlavor(words, flavors)]) as [Flavor]
  checkWorkerGroup(group, sharded(flavor))
  return { flavor, shards: group === undefined ? 1 : sharded(flavor).shards, group, isScheduledRun }
}
