import type { FoundTest, ProjectSurvey } from './survey.ts'

const forDevice = (names: string): RegExp => new RegExp(`^((requires?|needs?|only)_)?(${names})(_(only|tests?))?$`, 'i')
const ROLES = {
  cpu: /^(cpu_only|only_cpu)$/i,
  gpu: forDevice('gpu|cuda|nvidia'),
  tpu: forDevice('tpu'),
  multi: forDevice('multi_?gpus?'),
  integration: /^(integration|e2e|end_to_end|slow)(_tests?)?$/i,
}
const INTEGRATION_FOLDER = /^(?:.*?\/)??(?:integration|e2e)(?:_tests?)?(?=\/)/

export type DeviceKey = 'cpu' | 'gpu' | 'tpu'

/** A choice of tests: those with one of the markers in `any`, if there are such, and with none of those in `none`. */
interface Choice {
  any: string[]
  none: string[]
}

export interface ProposedSuite {
  name: 'unit' | 'integration' | 'multi-gpu'
  marker: string
  args: string[]
  /** Those on which it has a test. */
  devices: DeviceKey[]
}

export interface Proposal {
  devices: { key: DeviceKey; marker: string }[]
  suites: ProposedSuite[]
}

function expressionOf({ any, none }: Choice): string {
  const either = any.length > 1 && none.length > 0 ? `(${any.join(' or ')})` : any.join(' or ')
  return [either, ...none.map((name) => `not ${name}`)].filter(Boolean).join(' and ')
}

function takes({ any, none }: Choice, { marks }: FoundTest): boolean {
  return (any.length === 0 || any.some((name) => marks.includes(name))) && !none.some((name) => marks.includes(name))
}

/** Devices and suites by the markers' usual names. A flavor that would have no test is not made. */
export function propose({ tests, testFolders }: ProjectSurvey): Proposal {
  const marks = [...new Set(tests.flatMap((test) => test.marks))].sort()
  const named = (role: keyof typeof ROLES): string[] => marks.filter((name) => ROLES[role].test(name))
  const [cpu, gpu, tpu, multi, slow] = [named('cpu'), named('gpu'), named('tpu'), named('multi'), named('integration')]
  const devices: [DeviceKey, Choice][] = [
    ['cpu', { any: [], none: [...gpu, ...tpu] }],
    ['gpu', { any: [], none: [...cpu, ...tpu] }],
  ]
  if (tpu.length > 0) devices.push(['tpu', { any: [], none: [...cpu, ...gpu] }])

  const folderOf = ({ file }: FoundTest): string | undefined =>
    slow.length > 0 ? undefined : INTEGRATION_FOLDER.exec(file)?.[0]
  const folders = [...new Set(tests.flatMap((test) => folderOf(test) ?? []))]
  const suite = (
    name: ProposedSuite['name'],
    choice: Choice,
    args: string[],
    holds: (test: FoundTest) => boolean,
  ): ProposedSuite => {
    const own = tests.filter((test) => holds(test) && takes(choice, test))
    const able = devices.filter(([, device]) => tests.length === 0 || own.some((test) => takes(device, test)))
    return { name, marker: expressionOf(choice), args, devices: able.map(([key]) => key) }
  }
  const unitArgs = [
    ...testFolders.filter((folder) => !folders.includes(folder)),
    ...folders.map((folder) => `--ignore=${folder}`),
  ]
  const suites = [suite('unit', { any: [], none: [...slow, ...multi] }, unitArgs, (test) => !folderOf(test))]
  if (slow.length > 0) suites.push(suite('integration', { any: slow, none: multi }, testFolders, () => true))
  if (folders.length > 0)
    suites.push(suite('integration', { any: [], none: multi }, folders, (test) => !!folderOf(test)))
  if (multi.length > 0)
    suites.push({ ...suite('multi-gpu', { any: multi, none: [] }, testFolders, () => true), devices: ['gpu'] })
  const filled = suites.filter((proposed) => proposed.devices.length > 0)
  const isUsed = ([key]: [DeviceKey, Choice]): boolean => filled.some((proposed) => proposed.devices.includes(key))
  return {
    devices: devices.filter(isUsed).map(([key, choice]) => ({ key, marker: expressionOf(choice) })),
    suites: filled,
  }
}
