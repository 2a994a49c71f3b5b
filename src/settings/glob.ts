import { setFlagsFromString } from 'node:v8'
import picomatch from 'picomatch'

// `s` lets `**` cross a newline in a name. Without `debug`, a bad pattern would silently match nothing, and with the
// limit on extglobs a repeated group would.
const OPTIONS = { dot: true, flags: 's', debug: true, maxExtglobRecursion: false } as picomatch.PicomatchOptions
// picomatch's guards against `.`, `..` and empty segments, which no path of a repository has.
const GUARDS = ['(?!(?:^|\\/)\\.{1,2}(?:\\/|$))', '(?!\\.{1,2}(?:\\/|$))', '(?!\\.{0,1}(?:\\/|$))', '(?=.)']
// Its guard does matter: without it, `a/**/*` would match `a`.
const LAST_STAR = /\(\?=\.\)\[\^\/\]\*\?(?=(\\\/\?)?\)\$$)/

export interface Glob {
  /** Whether it starts with `!`. `matches` ignores that. */
  isNegated: boolean
  /** The one path that it matches, where it has no wildcard. */
  literal: string | undefined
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
      GUARDS.reduce((rest, guard) => rest.replaceAll(guard, ''), source.replace(LAST_STAR, '[^/]+')),
      'sl',
    )
  } catch {
    return undefined
  }
}

type Matcher = Pick<Glob, 'matches' | 'mayBacktrack'>

function matcherOf(pattern: string): Matcher {
  const plain = picomatch.makeRe(pattern, OPTIONS)
  const isRisky = (pattern.match(/\*+|[?({+]/g)?.length ?? 0) > 3 || /[*+]\(|\)[*+]|\}\+/.test(pattern)
  const safe = isRisky ? linear(plain) : plain
  const expression = safe ?? plain
  // An expression that is too large fails only when it is first used.
  expression.test('')
  // Most paths differ in a plain first or last character, which is far quicker to see.
  const [first, last] = [0, pattern.length - 1].map((index) =>
    /\w/.test(pattern.charAt(index)) && !/[|\\]/.test(pattern) ? pattern.charCodeAt(index) : 0,
  )
  return {
    mayBacktrack: safe === undefined,
    matches: (path) =>
      (!first || path.charCodeAt(0) === first) &&
      (!last || path.charCodeAt(path.length - 1) === last) &&
      (expression.test(path) || path === pattern),
  }
}

/** Whether a part between slashes means the same on its own. */
function standsAlone(segment: string): boolean {
  const count = (brackets: RegExp): number => segment.match(brackets)?.length ?? 0
  return count(/[[({]/g) === count(/[\])}]/g) && !/^!|!\(|\[[!^]|\||\\$/.test(segment)
}

function reachesInto(pattern: string, folder: string): boolean {
  const segments = pattern.split('/')
  const names = folder.split('/')
  for (const [index, name] of names.entries()) {
    const segment = segments[index]
    if (!segment) return false
    if (segment.includes('**') || !standsAlone(segment)) return true
    if (!matcherOf(segment).matches(name)) return false
  }
  return segments.length > names.length
}

/**
 * Reads a pattern as dorny/paths-filter does. Forms that would silently miss files there mean what they do in .gitignore
 * (`/src`, `src/`) or a workflow's `paths` (`**.py`). Throws if it is malformed.
 */
export function compileGlob(typed: string): Glob {
  const bangs = /^(!(?!\())*/.exec(typed)?.[0].length ?? 0
  const pattern = typed
    .slice(bangs)
    .replace(/\/$/, '/**')
    .replace(/^\.?\//, '')
    .replace(/(?<=^|\/)\*\*(?=\.)/g, '**/*')
  return {
    ...matcherOf(pattern),
    isNegated: bangs % 2 === 1,
    literal: /[*?[({\\]/.test(pattern) ? undefined : pattern,
    reachesInto: (folder) => reachesInto(pattern, folder),
  }
}
