import { messageOf } from '../common/errors.ts'
import type { Log } from '../common/log.ts'
import type { HistoryScope } from '../store/scope.ts'
import type { Store } from '../store/store.ts'
import { addTimings, seedTimings } from './dated-timings.ts'
import type { FlavorEvidence } from './evidence.ts'
import { addEvidence } from './evidence.ts'
import type { MeasuredFlavor } from './merge-timings.ts'
import { readHistory, writeHistory } from './stored-history.ts'
import { NO_TIMINGS, type Timings } from './timings.ts'

/** A run that has ended. */
export interface EndedRun {
  scope?: HistoryScope
  /** The commit of its event. */
  sha: string
  created_at: number
  isScheduledRun: boolean
  flavors: readonly MeasuredFlavor[]
  evidence?: readonly FlavorEvidence[]
}

/** Writes the next history. It reads the last one anew, since other runs may have ended meanwhile. */
export async function leaveHistory(store: Store, run: EndedRun, log: Log, seeds: Timings = NO_TIMINGS): Promise<void> {
  const { scope, created_at: at } = run
  if (!scope) return log.info('History: a run of this kind leaves none.')
  const measured = run.flavors.filter(({ results }) => results.length > 0)
  const isShared = scope.kind === 'shared'
  const other = measured.flatMap(({ results }) => results).find(({ sha }) => sha && run.sha && sha !== run.sha)
  if (isShared && other)
    return log.info(`History: this run leaves none, since it tested ${other.sha} and not its own commit.`)
  // The shared one is renewed even so, or it would expire.
  const { evidence = [] } = run
  if (measured.length === 0 && !isShared && !evidence.some(({ hasTrouble }) => hasTrouble)) return
  const history = await readHistory(store, scope, log)
  seedTimings(history, history, seeds, at)
  for (const flavor of measured) addTimings(history, flavor, run.isScheduledRun, at)
  for (const flavor of evidence) {
    try {
      addEvidence(history, flavor, at, scope.kind !== 'fork')
    } catch (error) {
      log.warning(
        `The recording of ${flavor.name} is damaged (${messageOf(error)}), so its tests will run next time too.`,
      )
    }
  }
  if (!history.isEmpty) await writeHistory(store, scope, history, log)
}
