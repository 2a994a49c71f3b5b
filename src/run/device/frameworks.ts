import { split } from 'shlex'
import { asset } from '../../common/assets.ts'
import { UserError } from '../../common/errors.ts'
import { counted, duration, firstLine, lastLine, shortened } from '../../common/wording.ts'
import { acceleratorOf, isCpu } from '../../devices/catalogue.ts'
import type { DeviceReport } from '../../results/model.ts'
import { finish } from '../../runtime/finish.ts'
import { reportIn } from '../../runtime/report.ts'
import { FRAMEWORKS } from '../../settings/declaration.ts'
import type { Sandbox } from '../../suites/context.ts'
import { brokenDuringJob } from '../../suites/context.ts'
import { brokenRunner, checkMode } from './probe.ts'

// A cold import from a network disk can take minutes.
const ANSWER_SECONDS = 300
// The build is right, but the device is taken or broken.
const RUNNERS_FAULT =
  /TPU is already in use|libtpu multi-process lockfile|open iommu group|busy or unavailable|CUDA_ERROR_(SYSTEM_|DEVICE_UNAVAILABLE|ECC|UNKNOWN)|CUDA unknown error|CUDA driver initialization failed|system not yet initialized|uncorrectable ECC/i

interface FrameworkReport {
  name: string
  installed: boolean
  version: string
  count: number
  error?: string
  /** Where a framework that falls back to the CPU says why. */
  stderr: string
}

/** In a process of its own, which has ended before the tests start: it would hold a TPU's lock. */
async function ask(sandbox: Sandbox, name: string, platform: string): Promise<FrameworkReport> {
  const { settings, runtime, launch, clock, signal } = sandbox
  const command = [...split(settings.python), '-c', asset('devices/frameworks.py'), name, platform]
  const env = { ...launch.env, XLA_PYTHON_CLIENT_PREALLOCATE: 'false' }
  const result = await finish(runtime.start(command, { ...launch, env }), { clock, signal, seconds: ANSWER_SECONDS })
  signal.throwIfAborted()
  if (result.timedOut)
    throw brokenRunner(
      sandbox,
      `${name} hung for ${duration(ANSWER_SECONDS)} while looking for the device`,
      result.stderr,
    )
  const { code, stdout, stderr } = result
  const exit = [`exit code ${code}`, lastLine(stderr)].filter(Boolean).join(': ')
  const blank = { name, stderr, installed: false, version: 'unknown', count: 0 }
  const told = reportIn<FrameworkReport & { isWhole: true }>(stdout)
  // An engine's client that loses its connection exits with 0.
  if (code === 0 && !told.isWhole && runtime.containerId)
    throw brokenDuringJob(sandbox, `the connection to ${name}'s check was lost`)
  if (told.installed !== undefined) return { ...blank, error: code === 0 ? undefined : exit, ...told }
  // With no Python there is no framework. Work that needs one says so itself.
  if (code === 127 && !settings.frameworks) return blank
  throw new UserError(
    'missing-tool',
    `${settings.python} could not be started to look for ${name} (${exit}). Check python and setup.`,
    {
      details: stderr,
    },
  )
}

function cure({ settings, launch }: Sandbox, answers: readonly FrameworkReport[]): string {
  const isJaxOnCpu = /^cpu\b/.test(launch.env.JAX_PLATFORMS ?? '') && !isCpu(settings.device_type)
  if (isJaxOnCpu && answers.some(({ name, installed }) => name === 'jax' && installed))
    return `JAX_PLATFORMS is ${launch.env.JAX_PLATFORMS}: remove it from env, the runner or the image.`
  if (answers.some(({ count }) => count > 0)) return 'Check what hides the others from it, or lower device_count.'
  if (answers.every(({ installed }) => !installed)) return 'Add it to the image or to install, or change frameworks.'
  return `Install a build for ${settings.device_type}, not a CPU-only one, or change frameworks.`
}

function blind(sandbox: Sandbox, answers: readonly FrameworkReport[], needed: number): UserError {
  const { device_type } = sandbox.settings
  const told = answers.map(({ name, installed, version, count, error }) => {
    if (!installed) return `${name} is not installed`
    const seen = count === 0 ? `no ${device_type} device` : `${counted(count, `${device_type} device`)} of ${needed}`
    const framework = version === 'unknown' ? name : `${name} ${version}`
    return `${framework} sees ${seen}${error ? ` (${shortened(firstLine(error), 300)})` : ''}`
  })
  const details = answers.flatMap(({ error, stderr }) => [error, stderr.trim()].filter(Boolean)).join('\n') || undefined
  if (RUNNERS_FAULT.test(details ?? '')) return brokenRunner(sandbox, told.join('; '), details)
  return new UserError('framework-sees-no-device', `${told.join('; ')}. ${cure(sandbox, answers)}`, { details })
}

/** The second half of the device check: the tests' own Python must see the device. */
export async function checkFrameworks(sandbox: Sandbox): Promise<DeviceReport['frameworks']> {
  const { device_type, device_count = 1, frameworks } = sandbox.settings
  const accelerator = acceleratorOf(device_type)
  if (checkMode(sandbox.settings) === 'off' || (!accelerator && !frameworks)) return []
  const platform = accelerator?.platform ?? (isCpu(device_type) ? 'cpu' : 'other')
  const needed = platform === 'cpu' ? 1 : device_count
  const answers: FrameworkReport[] = []
  for (const name of frameworks ?? FRAMEWORKS) {
    const answer = await ask(sandbox, name, platform)
    if (frameworks || answer.installed) answers.push(answer)
    if (!frameworks && answer.count >= needed) break
  }
  const failing = answers.filter(({ count }) => !(count >= needed))
  if (failing.length > 0 && (frameworks || failing.length === answers.length)) throw blind(sandbox, failing, needed)
  return answers.map(({ name, version, count }) => ({ name, version, count }))
}
