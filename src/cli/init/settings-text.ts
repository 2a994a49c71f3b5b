import { quote } from 'shlex'
import { stringify } from 'yaml'
import type { DeviceKey, Proposal, ProposedSuite } from './proposal.ts'
import type { ProjectSurvey } from './survey.ts'

type Line = string | false

const indented = (lines: readonly Line[]): Line[] => lines.map((line) => line && `  ${line}`)
const yaml = (value: unknown): string =>
  stringify(value, { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 }).trimEnd()

function installLines({ requirements, extra, group, usesUv }: ProjectSurvey): Line[] {
  if (usesUv)
    return [
      'install:',
      '  - command -v uv || python3 -m pip install uv',
      `  - uv sync --locked${extra ? ` --extra ${extra}` : ''}${group ? ` --group ${group}` : ''}`,
      'python: uv run --no-sync --with pytest python',
    ]
  if (requirements.length === 0)
    return [`install: ${yaml('python3 -c "import pytest" || python3 -m pip install pytest')}`]
  const install = yaml(['python3 -m pip install', ...requirements.map(quote), 'pytest'].join(' '))
  if (!group) return [`install: ${install}`]
  return ['install:', "  - python3 -m pip install 'pip>=25.1' # for --group", `  - ${install}`]
}

function deviceLines(key: DeviceKey, marker: string, { frameworks }: ProjectSurvey): Line[] {
  const markerLine = marker !== '' && `pytest_marker: ${yaml(marker)}`
  if (key === 'cpu') return ['device_type: cpu', 'cloud_runner: ubuntu-latest', markerLine]
  // With several, any one that is installed will do, which is the default.
  const [framework, other] = frameworks
  return [
    key === 'gpu' ? 'device_type: cuda # or rocm' : 'device_type: tpu',
    `# TODO: give your ${key.toUpperCase()} runner's labels or { group: name }, and remove the trigger. Until then no workflow starts it.`,
    `cloud_runner: [self-hosted, ${key}]`,
    'trigger: on-demand',
    "# An image with the device's libraries. Without one, the tests run on the runner itself.",
    '# base_image: ghcr.io/acme/test:latest',
    markerLine,
    ...(framework && !other
      ? ['# It must see the device, so that a CPU-only build is never green.', `frameworks: [${framework}]`]
      : []),
    frameworks.includes('tensorflow') && key === 'gpu' && 'tf_force_gpu_allow_growth: true',
  ]
}

function suiteLines({ name, marker, args, devices }: ProposedSuite): Line[] {
  return [
    `devices: ${yaml(devices)}`,
    marker !== '' && `pytest_marker: ${yaml(marker)}`,
    args.length > 0 && `pytest_args: ${yaml(args)}`,
    ...(name === 'multi-gpu' ? ['multi_gpu: true', 'device_count: 2'] : []),
  ]
}

export function settingsText(survey: ProjectSurvey, { devices, suites }: Proposal): string {
  const lines: Line[] = [
    '# A flavor is a device times a suite, named <device>-<suite>. `accel-test check` shows what each selects.',
    '',
    '# For every flavor. A device or a suite can overrule any of these.',
    'defaults:',
    ...indented([
      ...installLines(survey),
      '# A change to the docs alone starts no test.',
      'when_changed: [src_test_deps]',
      '# One shard, until the timings of earlier runs say that the tests take longer than this.',
      'total_workers: auto',
      'target_minutes: 20',
      "# Keep the workflow's timeout-minutes a little above this.",
      'timeout_minutes: 120',
      '# Runs every test, and reports what pre-merge would save by leaving out those that a change did not touch.',
      'reuse: shadow',
    ]),
    '',
    'devices:',
    ...indented(devices.flatMap(({ key, marker }) => [`${key}:`, ...indented(deviceLines(key, marker, survey))])),
    '',
    "# A suite's marker is joined to its device's with `and`.",
    'suites:',
    ...indented(suites.flatMap((suite) => [`${suite.name}:`, ...indented(suiteLines(suite))])),
  ]
  return `${lines.filter((line) => line !== false).join('\n')}\n`
}
