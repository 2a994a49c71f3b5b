const TOKEN = /\s*([(),=]|'[^'\\]*'|"[^"\\]*"|[\p{L}\p{N}_:+\-.[\]\\/]+|\S)/gu
const NAME = /^[\p{L}\p{N}_:+\-.[\]\\/]+$/u
const KEYWORDS = ['and', 'or', 'not']
const DEEPEST = 50

/** How loosely an expression binds at its top level. */
type Binding = 'or' | 'and' | 'term'

interface Parsed {
  binding: Binding
  names: string[]
}

/** pytest's `-m` grammar. Throws a `SyntaxError` that says what was expected. */
export function parseMarker(expression: string): Parsed {
  const tokens = [...expression.matchAll(TOKEN)].map((match) => match[1] ?? '')
  const names: string[] = []
  let position = 0
  const accept = (token: string): boolean => tokens[position] === token && ++position > 0
  const expect = (wanted: string, fits: (token: string) => boolean): string => {
    const token = tokens[position++]
    if (token !== undefined && fits(token)) return token
    throw new SyntaxError(`expected ${wanted} but found ${token === undefined ? 'the end' : `"${token}"`}`)
  }
  const isName = (token: string): boolean => NAME.test(token) && !KEYWORDS.includes(token)
  const close = (): string => expect('")"', (token) => token === ')')

  function term(depth: number): void {
    if (depth > DEEPEST) throw new SyntaxError(`it is nested more than ${DEEPEST} levels deep`)
    if (accept('not')) term(depth + 1)
    else if (accept('(')) {
      terms(depth + 1)
      close()
    } else {
      names.push(expect('a marker name, "not" or "("', isName))
      if (!accept('(')) return
      do {
        expect('an argument name', isName)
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

/** Takes each `-m` out of pytest's arguments, where the last would replace the flavor's marker. */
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
      if (switches) rest.push(`-${switches}`)
      markers.push((attached || (args[++index] ?? '')).replace(/\s*\n\s*/g, ' ').trim())
    }
  }
  return { markers, args: rest }
}
