import { randomBytes } from 'node:crypto'
import { asset } from '../ports/assets.ts'

/** Every process that we start inherits a mark, `<job>.<number>.`, by which its tree is found again. */
export const MARK = 'ACCEL_TEST_PROCESS'

export function newJobId(): string {
  return randomBytes(6).toString('hex')
}

/** Kills the processes of one mark or, given a job's id, of all its marks. */
export function killCommand(mark: string): string[] {
  return ['sh', '-c', asset('runtime/kill-tree.sh'), 'kill-tree', mark]
}
