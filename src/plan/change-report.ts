import { UserError } from '../common/errors.ts'
import { isMapping, parseJson } from '../common/json.ts'
import { listed, quoted } from '../common/wording.ts'
import type { Flavor } from '../settings/flavor.ts'

/** Whether each filter's files changed. */
export type ChangeReport = ReadonlyMap<string, boolean>

/** Undefined, which means that everything changed, where none is given. */
export function readChangeReport(typed: string | undefined): ChangeReport | undefined {
  if (!typed?.trim()) return undefined
  const raw = parseJson(typed)
  const entries = isMapping(raw) ? Object.entries(raw) : undefined
  if (entries?.every(([, value]) => [true, false, 'true', 'false'].includes(value as string)))
    return new Map(entries.map(([name, value]) => [name, String(value) === 'true']))
  throw new UserError(
    'bad-input',
    `The input change_report must be a JSON map of filters to true or false, not ${quoted(raw ?? typed)}. Pass the change_report output of detect-changes.`,
  )
}

/** Whether one of the flavor's filters is true. False for a flavor that has none. */
export function isTouched({ name, settings }: Flavor, report: ChangeReport | undefined): boolean {
  if (!report) return settings.when_changed.length > 0
  const unknown = settings.when_changed.find((filter) => !report.has(filter))
  if (unknown === undefined) return settings.when_changed.some((filter) => report.get(filter))
  throw new UserError(
    'bad-settings',
    `The when_changed of ${name} names ${quoted(unknown)}, which change_report lacks. Add it under filters, or use one of: ${listed([...report.keys()], 40) || 'none'}.`,
  )
}
