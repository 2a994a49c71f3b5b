import type { Environment } from '../runtime/runtime.ts'

// With both set, JAX's GPU plugin fails to start and JAX quietly uses the CPU.
const CURRENT = 'XLA_CLIENT_MEM_FRACTION'
const OLDER = 'XLA_PYTHON_CLIENT_MEM_FRACTION'
const JAX_DEFAULT = 0.75

/** Sets the name that every JAX reads, in place of whichever the image or the runner had. */
export function withFraction(env: Environment, fraction: number | undefined): Environment {
  if (fraction === undefined) return env
  const { [CURRENT]: _inherited, ...rest } = env
  return { ...rest, [OLDER]: String(fraction) }
}

/** Where both names are set, keeps the one that has changed since `earlier`, and else the current one. */
export function withOneFraction(env: Environment, earlier: Environment = {}): Environment {
  if (!env[CURRENT] || !env[OLDER]) return env
  const isOlderNewer = env[CURRENT] === earlier[CURRENT] && env[OLDER] !== earlier[OLDER]
  const { [isOlderNewer ? CURRENT : OLDER]: _overruled, ...rest } = env
  return rest
}

/** What keeps one of `sharers` processes to its share of a device's memory. */
export function memoryShare(env: Environment, sharers: number, isAccelerator: boolean): Environment {
  if (sharers < 2) return {}
  const name = env[CURRENT] ? CURRENT : OLDER
  const whole = Number(env[name] || (isAccelerator ? JAX_DEFAULT : 0))
  return {
    ...(whole > 0 ? { [name]: String(Math.floor((whole / sharers) * 1e4 + 1e-6) / 1e4) } : {}),
    // TensorFlow has no variable for a fraction, and by default its first process takes all the memory.
    ...(isAccelerator && !env.TF_FORCE_GPU_ALLOW_GROWTH ? { TF_FORCE_GPU_ALLOW_GROWTH: 'true' } : {}),
  }
}
