const TOKEN = /'[^'\\]*'|"[^"\\]*"|[\p{L}\p{N}_:+\-.[\]\\/]+|\S/gu
const NAME = /^[\p{L}\p{N}_:+\-.[\]\\/]+$/u
const KEYWORDS = ['and', 'or', 'not']
const IDENTIFIER = /^[\p{L}_][\p{L}\p{N}_]*$/u

const MARKER_LIMITS = { characters: 4000, depth: 50 }

/** How loosely an expression binds at its top level. */
type Binding = 'or' | 'and' | 'term'

interface Parsed {
  binding: Binding
  names: string[]
}

/** pytest's `-m` grammar. Throws a `SyntaxError` that says what was expected. */
export function parseMarker(expression: string, deepest = Number.POSITIVE_INFINITY): Parsed {
  const tokens: string[] = expression.match(TOKEN) ?? []
  const names: string[] = []
  let position = 0
  const accept = (token: string): boolean => {
    const isNext = tokens[position] === token
    if (isNext) position++
    return isNext
  }
  const expect = (wanted: string, fits: (token: string) => boolean): string => {
    const token = tokens[position++]
    if (token !== undefined && fits(token)) return token
    throw new SyntaxError(`expected ${wanted} but found ${token === undefined ? 'the end' : `"${token}"`}`)
  }
  const isName = (token: string): boolean => NAME.test(token) && !KEYWORDS.includes(token)
  const close = (): string => expect('")"', (token) => token === ')')

  function term(depth: number): void {
    if (depth > deepest) throw new SyntaxError(`it is nested more than ${deepest} levels deep`)
    if (accept('not')) term(depth + 1)
    else if (accept('(')) {
      terms(depth + 1)
      close()
    } else {
      names.push(expect('a marker name, "not" or "("', isName))
      if (!accept('(')) return
      do {
        expect('an argument name', (token) => isName(token) && IDENTIFIER.test(token))
        expect('"="', (token) => token === '=')
        expect('a string, a whole number, True, False or None', (token) =>
          /^('.*'|".*"|-?\d+|True|False|None)$/.test(token),
        )
      } while (accept(','))
      close()
    }
  }

  function terms(depth: number): Binding {
    let binding: Binding = 'term'
    for (;;) {
      term(depth)
      if (accept('or')) binding = 'or'
      else if (!accept('and')) return binding
      else if (binding === 'term') binding = 'and'
    }
  }

  if (tokens.length === 0) return { binding: 'term', names }
  const binding = terms(0)
  if (position < tokens.length) expect('"and" or "or" (in lower case)', () => false)
  return { binding, names }
}

/** Checks one expression as the user gave it. What we join from several may pass these limits. */
export function checkMarker(expression: string): void {
  const { characters, depth } = MARKER_LIMITS
  if (expression.length > characters) throw new SyntaxError(`it is longer than ${characters} characters`)
  parseMarker(expression, depth)
}

/** pytest takes only spaces and tabs between words: no line break, and no pasted no-break space. */
export function onOneLine(expression: string): string {
  return expression.trim().replace(/\s+/g, (gap) => (/[^ \t]/.test(gap) ? ' ' : gap))
}

/** Joins with `and`, with parentheses only where precedence needs them. */
export function allOf(expressions: readonly string[]): string {
  const parts = expressions.filter(Boolean)
  return parts
    .map((part) => (parts.length > 1 && parseMarker(part).binding === 'or' ? `(${part})` : part))
    .join(' and ')
}

export function negation(expression: string): string {
  if (!expression) return ''
  return parseMarker(expression).binding === 'term' ? `not ${expression}` : `not (${expression})`
}

/** Each `-m` of pytest's arguments, and the arguments without them, for a collection that serves several markers. */
export function extractMarkers(args: readonly string[]): { markers: string[]; args: string[] } {
  const markers: string[] = []
  const rest: string[] = []
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] ?? ''
    if (arg === '--') return { markers, args: [...rest, ...args.slice(index)] }
    // It may close a cluster of switches, as in `-vm slow`.
    const [, switches, attached] = /^-([lqsvx]*)m=?(.*)$/s.exec(arg) ?? []
    if (switches === undefined || (!attached && index + 1 === args.length)) rest.push(arg)
    else {
      markers.push(onOneLine(attached || (args[++index] ?? '')))
      // Or an option such as --cov would take the next argument as its value.
      const wouldJoin = rest.some((earlier) => earlier.startsWith('-')) && /^[^-]/.test(args[index + 1] ?? '')
      if (switches || wouldJoin) rest.push(`-${switches || 'q'}`)
    }
  }
  return { markers, args: rest }
}
