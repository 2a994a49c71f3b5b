import { setFlagsFromString } from 'node:v8'
import picomatch from 'picomatch'

// `s` lets `**` cross a newline in a name. Without `debug`, a bad pattern would silently match nothing, and with the
// limit on extglobs a repeated group would.
const OPTIONS = { dot: true, flags: 's', debug: true, maxExtglobRecursion: false } as picomatch.PicomatchOptions
// picomatch's guards against `.`, `..` and empty segments, which no path of a repository has.
const GUARDS = ['(?!(?:^|\\/)\\.{1,2}(?:\\/|$))', '(?!\\.{1,2}(?:\\/|$))', '(?!\\.{0,1}(?:\\/|$))', '(?=.)']

export interface Glob {
  /** Whether it starts with `!`. `matches` ignores that. */
  isNegated: boolean
  matches(path: string): boolean
  /** Whether something below a folder could match. In doubt, yes. */
  reachesInto(folder: string): boolean
  /** Whether matching may take more than linear time, which only a look-ahead such as `!(…)` leaves possible. */
  mayBacktrack: boolean
}

/** The same expression for V8's linear-time engine, which has no look-ahead. */
function linear({ source }: RegExp): RegExp | undefined {
  try {
    setFlagsFromString('--enable-experimental-regexp-engine')
    return new RegExp(
      GUARDS.reduce((rest, guard) => rest.replaceAll(guard, ''), source),
      ['s', 'l'].join(''),
    )
  } catch {
    return undefined
  }
}

/** Reads a pattern as dorny/paths-filter does. Throws if it is malformed. */
export function compileGlob(typed: string): Glob {
  const bangs = /^(!(?!\())*/.exec(typed)?.[0].length ?? 0
  const pattern = typed.slice(bangs).replace(/^\.\//, '')
  const plain = picomatch.makeRe(pattern, OPTIONS)
  const isRisky = (pattern.match(/\*+|[?({]/g)?.length ?? 0) > 3 || /[*+]\(|\)[*+]/.test(pattern)
  const safe = isRisky ? linear(plain) : plain
  const expression = safe ?? plain
  const isSplittable = !/[{(][^})]*\//.test(pattern) && !pattern.includes('!(')
  const segments = pattern.split('/')
  return {
    isNegated: bangs % 2 === 1,
    mayBacktrack: safe === undefined,
    matches: (path) => path === pattern || expression.test(path),
    reachesInto(folder) {
      if (!isSplittable)
        return `${folder}/`.startsWith(picomatch.scan(pattern).base) || pattern.startsWith(`${folder}/`)
      const names = folder.split('/')
      for (const [index, name] of names.entries()) {
        const segment = segments[index]
        if (segment?.includes('**')) return true
        if (!segment || !compileGlob(segment).matches(name)) return false
      }
      return segments.length > names.length
    },
  }
}
