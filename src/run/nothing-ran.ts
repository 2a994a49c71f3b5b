import type { Cause } from '../common/errors.ts'
import { counted, quoted, shortened } from '../common/wording.ts'
import { wasTried } from '../results/outcomes.ts'
import { isNamedBy } from '../results/test-id.ts'
import { whyNonePassed } from '../results/verdict.ts'
import type { Job } from '../suites/context.ts'

/** Why work that ended with no problem still can't be green: green means it ran. */
export function whyNotAllRan({ settings, shard, ledger, only = [], terminal }: Job): Cause | undefined {
  const { tests, problems, collected } = ledger
  if (problems.length > 0) return undefined
  if (!collected)
    return { code: 'internal-error', message: 'Nothing was collected, and no reason was given. Please report this.' }
  // A command that repeats a failure must not pass because its test is not there.
  const absent = only.find((name) => !tests.some(({ id }) => isNamedBy(id, name)))
  if (absent !== undefined) {
    const message = `${shard.flavor} has no test ${quoted(absent)}. Check the id, and that you are on the commit that was tested. A test that is only for scheduled runs needs --is-scheduled-run.`
    return { code: 'no-tests', message }
  }
  if (tests.length === 0 && terminal?.isNarrowed) {
    const cure =
      shard.total_workers > 1
        ? 'They may be in another shard, so remove --worker-group and --total-workers.'
        : 'Check them.'
    return { code: 'no-tests', message: `The arguments after -- selected no test. ${cure}` }
  }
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
