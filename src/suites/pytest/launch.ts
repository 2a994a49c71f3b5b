import { randomInt, randomUUID } from 'node:crypto'
import { split } from 'shlex'
import { asset } from '../../common/assets.ts'
import type { Environment, Runtime } from '../../runtime/runtime.ts'
import { narrowingMarker, scheduledMarkerNames } from '../../settings/flavor.ts'
import { extractMarkers } from '../../settings/marker.ts'
import type { Sandbox } from '../context.ts'
import { connect } from './process.ts'
import type { Orders, StartProcess } from './protocol.ts'

const MODULES = [
  '__init__',
  'channel',
  'coverage_report',
  'describe',
  'measuring',
  'options',
  'plugin',
  'sharing',
  'warden',
]

/** Copies the plugin to where the tests run. */
export function installPlugin(runtime: Runtime): Promise<void> {
  const files = MODULES.map((name) => [`python/accel_test/${name}.py`, asset(`suites/pytest/accel_test/${name}.py`)])
  return runtime.put({ ...Object.fromEntries(files), 'coverage/.keep': '' })
}

export function pluginCommand({ settings, runtime }: Sandbox, module: string): string[] {
  return [...split(settings.python), `${runtime.scratch}/python/accel_test/${module}.py`]
}

/** Starts pytest processes, each with the variables of its slot. */
export function launcher(
  sandbox: Sandbox,
  slots: readonly Environment[],
  followsProjectProcesses: boolean,
): StartProcess {
  const { settings, runtime, launch, shard } = sandbox
  const { scratch } = runtime
  const isShared = slots.length > 1
  const command = [...pluginCommand(sandbox, 'warden'), ...extractMarkers(settings.pytest_args).args]
  const common = {
    marker: settings.pytest_marker,
    narrowing: narrowingMarker(settings, sandbox.isScheduledRun),
    markerNames: scheduledMarkerNames(settings),
    followsProjectProcesses,
    isShared,
    forbidsSkips: Boolean(settings.forbid_skips),
    // pytest-randomly seeds parameters too, so shards must agree on it.
    seed: shard.total_workers > 1 ? sandbox.seed : randomInt(2 ** 32 - 1),
    tempParent: `${scratch}/pytest`,
  }
  const runId = randomUUID().replaceAll('-', '')
  let started = 0
  return (slot, onEvent) => {
    const number = started++
    const worker = `gw${slot}`
    const tempName = isShared || number > 0 ? `${worker}-${number}` : null
    const orders: Orders = {
      ...common,
      isFirst: number === 0,
      coverageFile: `${scratch}/coverage/data-${number}`,
      tempName,
    }
    const xdist = {
      PYTEST_XDIST_WORKER: worker,
      PYTEST_XDIST_WORKER_COUNT: String(slots.length),
      PYTEST_XDIST_TESTRUNUID: runId,
    }
    const env = {
      ...launch.env,
      // Unless it is fixed, a set of tuples gives the same ids to different values in each process.
      PYTHONHASHSEED: /^\d+$/.exec(launch.env.PYTHONHASHSEED ?? '')?.[0] ?? String(sandbox.seed),
      ...slots[slot],
      ...(isShared ? { ...xdist, TMPDIR: `${scratch}/${worker}` } : {}),
      ACCEL_TEST_ORDERS: JSON.stringify(orders),
    }
    return connect(
      runtime.start(command, { cwd: launch.cwd, env }),
      onEvent,
      sandbox,
      isShared ? `[${worker}] ` : undefined,
    )
  }
}
