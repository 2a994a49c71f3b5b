import type { Variables } from './vendor.ts'

// With both set, JAX's GPU plugin fails to start and JAX quietly uses the CPU.
const CURRENT = 'XLA_CLIENT_MEM_FRACTION'
const OLDER = 'XLA_PYTHON_CLIENT_MEM_FRACTION'
const JAX_DEFAULT = 0.75

/** Sets the name that every JAX reads, in place of whichever the image or the runner had. */
export function withFraction(env: Variables, fraction: number | undefined): Variables {
  if (fraction === undefined) return env
  const { [CURRENT]: _inherited, ...rest } = env
  return { ...rest, [OLDER]: String(fraction) }
}

/** Where `env` or a script has set the current name too, that is the user's last word. */
export function withOneFraction(env: Variables): Variables {
  const { [OLDER]: _ours, ...rest } = env
  return env[CURRENT] ? rest : env
}

/** The share of one of `sharers` processes on a device. */
export function sharedFraction(env: Variables, sharers: number, isAccelerator: boolean): Variables {
  const name = env[CURRENT] ? CURRENT : OLDER
  const whole = Number(env[name]) || (isAccelerator ? JAX_DEFAULT : 0)
  return sharers > 1 && whole > 0 ? { [name]: String(Math.floor((whole / sharers) * 1e4 + 1e-6) / 1e4) } : {}
}
