import type { Log } from '../common/log.ts'
import type { Caller } from '../run/job.ts'
import { secretValues } from '../run/sandbox/environment.ts'
import type { Settings } from '../settings/flavor.ts'
import { Redactor } from './redactor.ts'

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
export function secretsOf(settings: Settings, { env, log }: Caller): Secrets {
  const secrets = new Secrets(log)
  secrets.hide(secretValues(settings, env, settings.env))
  return secrets
}
