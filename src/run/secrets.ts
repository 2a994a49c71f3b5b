import type { Log } from '../ports/log.ts'
import { Redactor } from '../results/redactor.ts'
import type { Settings } from '../settings/flavor.ts'
import { secretValues } from './environment.ts'
import type { Host } from './job.ts'

/** A job's secrets, which grow as its scripts export more. */
export class Secrets {
  readonly redactor = new Redactor()
  readonly values = new Set<string>()
  readonly #log: Pick<Log, 'mask'>

  constructor(log: Pick<Log, 'mask'>) {
    this.#log = log
  }

  hide(values: readonly string[]): void {
    for (const value of values) {
      this.values.add(value.trim())
      for (const form of this.redactor.add(value)) this.#log.mask(form)
    }
  }
}

/** Those that a job has at its start. */
export function secretsOf(settings: Settings, { env, log }: Host): Secrets {
  const secrets = new Secrets(log)
  secrets.hide(secretValues(settings, env, settings.env))
  return secrets
}
