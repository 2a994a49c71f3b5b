import { split } from 'shlex'
import { counted } from '../common/wording.ts'
import { isNamedBy } from '../results/test-id.ts'
import { effectiveMarker, usesPytest } from '../settings/flavor.ts'
import type { Inputs } from '../settings/inputs.ts'
import { pathsOf } from '../settings/pytest-args.ts'
import { countAt, newTally } from './check/count.ts'
import { byCause } from './check/findings.ts'
import { inFlavor } from './open-flavor.ts'
import type { Terminal } from './terminal.ts'

/** `run -- --collect-only`: lists the flavor's tests, and runs none. */
export async function collectOnly(inputs: Inputs, named: readonly string[], terminal: Terminal): Promise<void> {
  const { ids, errors } = await inFlavor(inputs, terminal, async (sandbox, flavor) => {
    const tally = newTally([flavor])
    await countAt(sandbox, [flavor], { usesImages: true, isAll: false }, tally)
    const all = (sandbox.isScheduledRun ? tally.ids : tally.ordinaryIds).get(flavor.name) ?? []
    const within = flavor.settings.steps && usesPytest(flavor.settings) ? pathsOf(flavor.settings.pytest_args) : []
    return {
      ids: all.filter((id) =>
        [named, within].every((names) => names.length === 0 || names.some((name) => isNamedBy(id, name))),
      ),
      errors: [...tally.errors, ...byCause(tally.broken).map((line) => `Could not collect ${line}`)],
    }
  })
  terminal.print({ tests: ids, errors }, [...ids, `${counted(ids.length, 'test')} collected`].join('\n'))
  for (const error of errors) terminal.log.error(error)
  process.exitCode = errors.length === 0 && ids.length > 0 ? 0 : 1
}

/** `run -- --fixtures` and the like. No test runs, so there is nothing to supervise. */
export async function inform(inputs: Inputs, terminal: Terminal): Promise<void> {
  process.exitCode = await inFlavor(inputs, terminal, ({ runtime, launch, settings, isScheduledRun }) => {
    const marker = effectiveMarker(settings, isScheduledRun)
    return runtime.attach(
      [...split(settings.python), '-m', 'pytest', ...settings.pytest_args, ...(marker ? ['-m', marker] : [])],
      launch,
    )
  })
}
