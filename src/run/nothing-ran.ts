import type { Cause } from '../common/errors.ts'
import { counted, shortened } from '../common/wording.ts'
import { wasTried } from '../results/outcomes.ts'
import { whyNonePassed } from '../results/verdict.ts'
import type { Job } from '../suites/context.ts'

/** Why work that ended with no problem still can't be green: green means it ran. */
export function whyNotAllRan({ settings, shard, ledger }: Job): Cause | undefined {
  const { tests, problems, collected } = ledger
  if (problems.length > 0) return undefined
  if (!collected)
    return { code: 'internal-error', message: 'Nothing was collected, and no reason was given. Please report this.' }
  const unrun = tests.filter(({ outcome }) => outcome === 'not_run')
  if (unrun.length > 0) {
    return {
      code: 'tests-not-run',
      message: `${counted(unrun.length, 'test')} did not run, such as ${shortened(unrun[0]?.id ?? '', 500)}. ${unrun[0]?.message ?? ''} Check pytest_args.`,
    }
  }
  // A shard may hold nothing but skips. The gate judges the flavor as a whole.
  if (settings.allow_empty || shard.total_workers > 1 || tests.some(wasTried)) return undefined
  return { code: 'nothing-passed', message: `No test passed: ${whyNonePassed(tests)}` }
}
