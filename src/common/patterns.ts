import picomatch from 'picomatch'

/** One entry of a list of patterns that add and subtract. */
export interface Pattern {
  isNegated: boolean
  matches(path: string): boolean
}

/** Takes off each leading `!`, but not that of the extglob `!(…)`. */
export function readNegation(typed: string): { isNegated: boolean; body: string } {
  const body = typed.replace(/^(!(?!\())+/, '')
  return { isNegated: (typed.length - body.length) % 2 === 1, body }
}

/** Matches what the glob does, and all that is below it. */
export function treeMatcher(glob: string, dot: boolean): (path: string) => boolean {
  const matches = picomatch([glob, `${glob}/**`], { dot })
  return (path) => matches(path)
}

/** The last pattern that matches decides. */
export function isIncluded(patterns: readonly Pattern[], path: string, otherwise = false): boolean {
  const last = patterns.findLast(({ matches }) => matches(path))
  return last ? !last.isNegated : otherwise
}
