import { UserError } from '../ports/errors.ts'
import type { Log } from '../ports/log.ts'
import { counted, listed } from '../ports/wording.ts'
import { verdict } from '../results/verdict.ts'
import { onlyCollects } from '../settings/flavor.ts'
import { warn } from '../suites/context.ts'
import type { Ledger } from '../suites/ledger.ts'
import { collect, type Destination, type Store } from './collect.ts'
import type { Job } from './job.ts'

/** The one entry of a build flavor that runs nothing. */
const ENTRY = 'collect'

/** The `collect` step of a job, with what its outcome means for the result. */
export async function gather(
  { settings, shard }: Job,
  store: Store,
  destination: Destination,
  { ledger, log, seconds }: { ledger: Ledger; log: Log; seconds: () => number },
): Promise<void> {
  const { files, unmatched, links } = await collect(settings.collect, store, destination)
  log.info(`Collected ${counted(files, 'file')}.`)
  if (links.length > 0)
    warn({ ledger, log }, `collect leaves out symbolic links: ${listed(links, 5)}. Name one by itself to follow it.`)
  const isSound = verdict(ledger.problems, ledger.tests) === 'passed'
  if (files === 0 && isSound && settings.stage === 'build' && shard.total_workers === 1)
    throw new UserError(
      `The build flavor collected nothing: no file matches ${listed(settings.collect)} from ${store.cwd}. Check collect.`,
    )
  if (unmatched.length > 0) warn({ ledger, log }, `collect found no file for ${listed(unmatched)}.`)
  if (!onlyCollects(settings)) return
  ledger.open([ENTRY], [ENTRY])
  ledger.record(0, { outcome: 'passed', seconds: seconds() })
}
