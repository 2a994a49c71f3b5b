import { counted } from '../common/wording.ts'
import type { DeviceReport, Status } from './model.ts'

/** Each follows a shard's name. */
export const HEADLINES: Record<Status, string> = {
  passed: 'passed',
  failed: 'failed',
  setup: 'failed in setup',
  infrastructure: 'hit an infrastructure failure',
  timeout: 'timed out',
  cancelled: 'was cancelled',
  unfinished: 'did not finish',
}

export function describeDevice({ type, count, names, driver, frameworks }: DeviceReport): string {
  const kinds = [...new Set(names)].map((name) => `${names.filter((other) => other === name).length} x ${name}`)
  return [
    kinds.join(', ') || (count === null ? type : `${count} x ${type}`),
    ...(driver ? [`driver ${driver}`] : []),
    ...frameworks.map(({ name, version, count }) => `${name} ${version} sees ${counted(count, 'device')}`),
  ].join('; ')
}
