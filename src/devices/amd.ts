import { firstLine } from '../ports/wording.ts'
import { type Accelerator, type Ask, entries, type Sighting, type Variables } from './vendor.ts'

// For images with ROCm's libraries but none of its tools. A node with no SIMD units is a CPU.
const KERNEL_NODES = `[ -r /dev/kfd ] && [ -w /dev/kfd ] || { echo "/dev/kfd can't be opened"; exit 1; }
grep -h '^simd_count ' /sys/class/kfd/kfd/topology/nodes/*/properties`

/** HIP's list indexes what ROCr's leaves, and hides nothing when empty. */
function throughHip<T>(left: T[], env: Variables): T[] {
  const hip = entries(env.HIP_VISIBLE_DEVICES || env.CUDA_VISIBLE_DEVICES || '')
  return hip.length === 0 ? left : hip.flatMap((index) => left[Number(index)] ?? [])
}

function granted(env: Variables): string[] | undefined {
  if (env.ROCR_VISIBLE_DEVICES !== undefined) return throughHip(entries(env.ROCR_VISIBLE_DEVICES), env)
  const hip = env.HIP_VISIBLE_DEVICES || env.CUDA_VISIBLE_DEVICES
  return hip ? entries(hip) : undefined
}

function sighting(names: string[], env: Variables, driver?: string): Sighting {
  const ids =
    env.ROCR_VISIBLE_DEVICES === undefined ? names.map((_, index) => String(index)) : entries(env.ROCR_VISIBLE_DEVICES)
  const left = ids.slice(0, names.length).map((id, index) => ({ id, name: names[index] ?? '' }))
  return { devices: throughHip(left, env), driver }
}

function gpuNames(rocminfo: string): string[] {
  return rocminfo
    .split(/^Agent \d+/m)
    .filter((agent) => /Device Type:\s+GPU/.test(agent))
    .map((agent) => /Marketing Name:[ \t]*(\S.*)/.exec(agent)?.[1] ?? /\bName:\s*(\S+)/.exec(agent)?.[1] ?? 'AMD GPU')
    .map((name) => name.trim())
}

async function probe(ask: Ask, env: Variables): Promise<Sighting> {
  const info = await ask(['rocminfo'])
  if (info.code === 0) return sighting(gpuNames(info.output), env, /ROCk module version (\S+)/.exec(info.output)?.[1])
  if (info.code !== 127) {
    const cause = /^.*(NOT loaded|Unable to open|HSA_STATUS_ERROR).*$/m.exec(info.output)?.[0] ?? info.output
    return { fault: `rocminfo exited with ${info.code}: ${firstLine(cause)}` }
  }
  const kernel = await ask(['sh', '-c', KERNEL_NODES])
  if (kernel.code !== 0) return { fault: `rocminfo was not found, and ${firstLine(kernel.output)}` }
  const names = [...kernel.output.matchAll(/^simd_count [1-9]/gm)].map(() => 'AMD GPU')
  // Unlike rocminfo, the kernel ignores the grant, which may name a device that is not there.
  const isThere = ({ id }: { id: string }): boolean => !(Number(id) >= names.length)
  const seen = sighting(names, env)
  return 'fault' in seen ? seen : { devices: seen.devices.filter(isThere) }
}

export const amd: Accelerator = {
  platform: 'rocm',
  containerOptions:
    '--device=/dev/kfd --device=/dev/dri --group-add video --security-opt seccomp=unconfined --shm-size 2g',
  grantVariables: ['ROCR_VISIBLE_DEVICES', 'HIP_VISIBLE_DEVICES'],
  isShareable: true,
  probe,
  granted,
  pin(ids) {
    const all = ids.map((_, index) => index).join(',')
    // HIP reads CUDA's variable too, and an inherited value would index past the pinned devices.
    return { ROCR_VISIBLE_DEVICES: ids.join(','), HIP_VISIBLE_DEVICES: all, CUDA_VISIBLE_DEVICES: all }
  },
}
