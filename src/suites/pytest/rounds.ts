import { matchesWildcard } from '../../plan/names.ts'
import type { SplitBy } from '../../results/test-id.ts'
import type { Job } from '../context.ts'
import type { Queued } from './queue.ts'

/**
 * Quarantined tests run last, in processes of their own. One that crashed among the others would take with it the
 * checks that end their session. A test that must stay with its neighbours does so all the same.
 */
export function inRounds(tests: readonly Queued[], splitBy: SplitBy, { excuses, ledger }: Job): Queued[][] {
  const isApart = ({ index, groups }: Queued): boolean =>
    splitBy === 'test' &&
    !groups &&
    excuses.quarantine.some(({ test }) => matchesWildcard(test, ledger.tests[index]?.id ?? ''))
  const [others, apart] = [tests.filter((test) => !isApart(test)), tests.filter(isApart)]
  return others.length > 0 && apart.length > 0 ? [others, apart] : [[...tests]]
}
