// A log and a clock for code that runs in the test's own process.

/** `lines` has all that was logged, in order. */
export function recordingLog() {
  const [lines, warnings, errors] = [[], [], []]
  const into =
    (...lists) =>
    (text) => {
      for (const list of lists) list.push(text)
    }
  const writers = { info: into(lines), warning: into(lines, warnings), error: into(lines, errors) }
  return { lines, warnings, errors, ...writers, group: (_title, work) => work() }
}

/** Skips every wait, and notes its seconds in `waits`. */
export function instantClock(start = 0) {
  const waits = []
  return {
    waits,
    now: () => waits.reduce((sum, seconds) => sum + seconds, start),
    after(seconds, action) {
      waits.push(seconds)
      const timer = setImmediate(action)
      return () => clearImmediate(timer)
    },
  }
}
