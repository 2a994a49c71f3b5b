export interface Clock {
  /** Seconds since the epoch. */
  now(): number
  /** Calls `action` after `seconds`, unless the returned function is called first. */
  after(seconds: number, action: () => void): () => void
}

// Past this, Node fires a timer at once.
const LONGEST_TIMER_MS = 2 ** 31 - 1

export const systemClock: Clock = {
  now: () => (performance.timeOrigin + performance.now()) / 1000,
  after(seconds, action) {
    const timer = setTimeout(action, Math.min(seconds * 1000, LONGEST_TIMER_MS))
    return () => clearTimeout(timer)
  },
}

/** Calls `action` once `signal` aborts, at once if it has, unless the returned function is called first. */
export function onAbort(signal: AbortSignal | undefined, action: () => void): () => void {
  if (signal?.aborted) action()
  else signal?.addEventListener('abort', action, { once: true })
  return () => signal?.removeEventListener('abort', action)
}

/** Stops waiting for `work` after `seconds`. It does not stop the work, which ends with the process. */
export async function withDeadline<T>(clock: Clock, seconds: number, work: Promise<T>): Promise<T> {
  let cancel = (): void => undefined
  const late = new Promise<never>((_, reject) => {
    cancel = clock.after(seconds, () => reject(new Error(`It took longer than ${seconds} s. Check the network.`)))
  })
  return Promise.race([work, late]).finally(cancel)
}

/** Waits for `seconds`, or until `signal` aborts. */
export async function sleep(clock: Clock, seconds: number, signal?: AbortSignal): Promise<void> {
  const undo: (() => void)[] = []
  await new Promise<void>((resolve) => undo.push(clock.after(seconds, resolve), onAbort(signal, resolve)))
  for (const step of undo) step()
}
