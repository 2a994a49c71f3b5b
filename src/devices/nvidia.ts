import { firstLine } from '../ports/wording.ts'
import { type Accelerator, type Ask, type Device, entries, type Sighting, type Variables } from './vendor.ts'

// A corrupt infoROM leaves the GPU usable.
const USABLE_EXITS = [0, 14]
const SICK = /ERR!|Unknown Error|GPU is lost|requires reset|Unable to determine the device handle/i

interface Gpu extends Device {
  index?: string
  driver?: string
}

function granted(env: Variables): string[] | undefined {
  return env.CUDA_VISIBLE_DEVICES === undefined ? undefined : entries(env.CUDA_VISIBLE_DEVICES)
}

function parseGpus(output: string): Gpu[] {
  const rows = output.matchAll(/^(\d+), *(GPU-[^,\s]+), *([^,\r\n]+)(?:, *(\S+))?/gm)
  return [...rows].map(([, index, id = '', name = '', driver]) => ({ index, id, name: name.trim(), driver }))
}

async function slices(ask: Ask): Promise<Gpu[]> {
  const { output } = await ask(['nvidia-smi', '-L'])
  return [...output.matchAll(/(MIG \S+).*\(UUID: (MIG-[^)]+)\)/g)].map(([, name = '', id = '']) => ({ id, name }))
}

/** As CUDA reads the list: the first entry that names no device ends it. */
function visible(gpus: Gpu[], grant: string[]): Gpu[] {
  const found = new Map<Gpu, string>()
  for (const entry of grant) {
    const gpu = gpus.find(({ index, id }) => index === entry || (/^(GPU|MIG)-/.test(entry) && id.startsWith(entry)))
    if (!gpu || found.has(gpu)) break
    found.set(gpu, entry)
  }
  return [...found].map(([gpu, id]) => ({ ...gpu, id }))
}

async function probe(ask: Ask, env: Variables): Promise<Sighting> {
  const query = '--query-gpu=index,uuid,name,driver_version'
  const { code, output } = await ask(['nvidia-smi', query, '--format=csv,noheader'])
  if (code === 127)
    return { fault: 'nvidia-smi was not found, so there is no NVIDIA driver or the container has no --gpus' }
  const sick = output.split('\n').find((line) => SICK.test(line))
  if (sick) return { fault: `nvidia-smi says: ${sick.trim()}` }
  if (!USABLE_EXITS.includes(code)) return { fault: `nvidia-smi exited with ${code}: ${firstLine(output)}` }
  const gpus = parseGpus(output)
  const grant = granted(env)
  const all = grant?.some((entry) => entry.startsWith('MIG-')) ? [...gpus, ...(await slices(ask))] : gpus
  return {
    devices: (grant ? visible(all, grant) : gpus).map(({ id, name }) => ({ id, name })),
    driver: gpus[0]?.driver,
  }
}

export const nvidia: Accelerator = {
  platform: 'cuda',
  containerOptions: '--gpus all --shm-size 2g',
  grantVariables: ['CUDA_VISIBLE_DEVICES', 'CUDA_DEVICE_ORDER'],
  isShareable: true,
  probe,
  granted,
  pin: (ids) => ({ CUDA_VISIBLE_DEVICES: ids.join(',') }),
}
