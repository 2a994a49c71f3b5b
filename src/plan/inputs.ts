import { UserError } from '../common/errors.ts'
import type { Log } from '../common/log.ts'
import { listed } from '../common/wording.ts'
import { loadTimings, NO_TIMINGS } from '../history/timings.ts'
import { loadCatalogue } from '../settings/catalogue.ts'
import { type Flavor, resolveFlavor } from '../settings/flavor.ts'
import { type Inputs, ownInput } from '../settings/inputs.ts'
import { readInputLayer } from '../settings/values.ts'
import { type Forecast, forecaster } from './forecast.ts'
import type { Trigger } from './trigger.ts'

/** What the host knows without being told. */
export interface Circumstances {
  workspace: string
  trigger: Trigger
  log: Log
}

export interface Asked {
  /** The `flavor` input. */
  words: string[]
  /** Every flavor of the settings, with the inputs as its last layer. */
  flavors: Flavor[]
  group: number | undefined
  isScheduledRun: boolean
  forecast(flavor: Flavor): Forecast
}

/** Reads the inputs, the settings and the timings, as both modes do where there is no plan. */
export function readAsked(inputs: Inputs, { workspace, trigger, log }: Circumstances): Asked {
  const isScheduledRun = ownInput(inputs, 'is_scheduled_run') ?? trigger.isScheduled
  const group = ownInput(inputs, 'worker_group')
  const layer = readInputLayer(inputs)
  const { description, flavors } = loadCatalogue(workspace, inputs.config)
  log.info(`Settings: ${description}`)
  const words = ownInput(inputs, 'flavor') ?? []
  const names = flavors.map(({ name }) => name)
  if (words.length === 0) throw new UserError(`No flavor was given. Set flavor to one of: ${listed(names, 50)}.`)
  const file = ownInput(inputs, 'durations')
  const forecast = forecaster(file ? loadTimings(workspace, file, log).timings : NO_TIMINGS, isScheduledRun)
  return { words, flavors: flavors.map((source) => resolveFlavor(source, layer)), group, isScheduledRun, forecast }
}
