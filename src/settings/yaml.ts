import {
  Composer,
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  type Scalar,
  visit,
  type YAMLMap,
} from 'yaml'
import { UserError } from '../common/errors.ts'
import { isMapping } from '../common/json.ts'
import { firstLine, quoted } from '../common/wording.ts'

export const YAML_LIMITS = { bytes: 256 * 1024, depth: 32, aliases: 1000, values: 20_000, expandedBytes: 1024 * 1024 }

const USUAL_CURE = 'Check the indentation, and quote values that start with * ! [ { or hold ": ".'
// Slips that the parser's own message does not name, by the line that it points at.
const CURES: [RegExp, string][] = [
  [/^\s*```/, 'Remove the ``` lines around the settings.'],
  [/^\s*\/\//, 'Start a comment with #, not //.'],
  [/\u00a0/, 'Replace the no-break spaces on this line with plain ones.'],
  [/^ *\t/, 'Indent with spaces, not tabs.'],
]

export type Path = readonly PropertyKey[]

/** Makes the error for something below the value that is being read. */
export type Complain = (path: Path, message: string) => UserError

export function below(complain: Complain, ...prefix: Path): Complain {
  return (path, message) => complain([...prefix, ...path], message)
}

/** Where text came from: a file of the workspace, or an input. */
export interface Origin {
  label: string
  file?: string
}

export interface Yaml {
  value: unknown
  /** An error that names the line of `path`, or of the nearest thing above it. */
  errorAt(path: Path, message: string): UserError
}

function located({ label, file }: Origin, line: number | undefined, message: string): UserError {
  const where = line === undefined ? label : file ? `${label}:${line}` : `${label}, line ${line}`
  return new UserError(`${where}: ${message}`, { file, line })
}

/** Parses token by token, so that deep nesting is refused before it can exhaust the stack. */
function compose(text: string, origin: Origin, lines: LineCounter): Document.Parsed | undefined {
  const parser = new Parser(lines.addNewLine)
  lines.addNewLine(0)
  const tokens = []
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme))
    if (parser.stack.length > YAML_LIMITS.depth + 2) {
      throw located(origin, lines.lineStarts.length, `nested more than ${YAML_LIMITS.depth} levels deep. Flatten it.`)
    }
  }
  tokens.push(...parser.end())
  // Repeated keys are found later, in linear time.
  const documents = [...new Composer({ uniqueKeys: false }).compose(tokens)]
  const [document, second] = documents.filter(
    ({ contents, errors }) => errors.length > 0 || !(isScalar(contents) && contents.value === null),
  )
  if (second)
    throw located(origin, lines.linePos(second.range[0]).line, 'a second YAML document starts here. Keep one.')
  // An unquoted `!pattern` is an unknown tag, which would silently become an empty value.
  const error = document?.errors[0] ?? document?.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED')
  if (!error) return document
  const { line } = lines.linePos(error.pos[0])
  const typed = text.slice(lines.lineStarts[line - 1], lines.lineStarts[line])
  const cure = CURES.find(([slip]) => slip.test(typed))?.[1] ?? USUAL_CURE
  throw located(origin, line, `not valid YAML (${firstLine(error.message)}). ${cure}`)
}

/** A number or boolean only where nothing is lost by it: `3.10`, `007` and `ON` stay as typed. */
function asTyped({ value, source }: Scalar): unknown {
  if (value === null || typeof value === 'string') return value
  return String(value) === source ? value : source
}

/** Turns nodes into plain data within the limits, and remembers the line of every key and item. */
class Reader {
  readonly lineOf = new WeakMap<object, Map<string, number>>()
  readonly #targets = new Map<Node, Node | undefined>()
  readonly #origin: Origin
  readonly #lines: LineCounter
  #values = 0
  #bytes = 0

  constructor(document: Document, origin: Origin, lines: LineCounter) {
    this.#origin = origin
    this.#lines = lines
    const anchors = new Map<string, Node>()
    visit(document, {
      Node: (_, node) => {
        if (isAlias(node)) this.#targets.set(node, anchors.get(node.source))
        else if (node.anchor) anchors.set(node.anchor, node)
        if (this.#targets.size > YAML_LIMITS.aliases)
          this.#fail(node, `more than ${YAML_LIMITS.aliases} aliases. Use fewer.`)
      },
    })
  }

  read(node: unknown, depth: number): unknown {
    if (++this.#values > YAML_LIMITS.values)
      this.#fail(node, `more than ${YAML_LIMITS.values} values, with its aliases expanded. Use fewer.`)
    if (isScalar(node)) this.#bytes += Buffer.byteLength(node.source ?? '')
    if (this.#bytes > YAML_LIMITS.expandedBytes)
      this.#fail(
        node,
        `larger than ${YAML_LIMITS.expandedBytes / 1024} KiB once its aliases are expanded. Use fewer aliases.`,
      )
    if (depth > YAML_LIMITS.depth)
      this.#fail(node, `nested more than ${YAML_LIMITS.depth} levels deep, or an alias holds itself. Flatten it.`)
    if (isAlias(node)) {
      const target = this.#targets.get(node)
      if (!target)
        this.#fail(node, `*${node.source} is an alias with no anchor before it. If it is a pattern, put it in quotes.`)
      return this.read(target, depth)
    }
    if (isMap(node)) return this.#map(node, depth)
    // No argument or variable can hold one.
    if (isScalar(node) && node.source?.includes('\0'))
      this.#fail(node, 'a value holds a NUL character. Remove it, or save the file as UTF-8.')
    if (!isSeq(node)) return isScalar(node) ? asTyped(node) : null
    const list = node.items.map((item) => this.read(item, depth + 1))
    this.lineOf.set(list, new Map(node.items.map((item, index) => [String(index), this.#line(item)])))
    return list
  }

  #map(node: YAMLMap, depth: number): Record<string, unknown> {
    const values = new Map<string, unknown>()
    const lines = new Map<string, number>()
    const own = new Set<string>()
    for (const pair of node.items) {
      const typed = this.read(pair.key, depth + 1)
      if (typeof typed === 'object' && typed !== null)
        this.#fail(pair.key, 'a key must be plain text. Put it in quotes.')
      const [key, value] = [String(typed), this.read(pair.value, depth + 1)]
      if (key === '<<') {
        for (const merged of [value].flat()) {
          if (!isMapping(merged)) this.#fail(pair.key, '<< takes a map or a list of maps, such as *defaults.')
          for (const [name, line] of this.lineOf.get(merged) ?? []) {
            if (values.has(name)) continue
            values.set(name, merged[name])
            lines.set(name, line)
          }
        }
        continue
      }
      if (own.has(key)) this.#fail(pair.key, `${quoted(key)} is given twice. Keep one.`)
      own.add(key)
      values.set(key, value)
      lines.set(key, this.#line(pair.key))
    }
    const map = Object.fromEntries(values)
    this.lineOf.set(map, lines)
    return map
  }

  #line(node: unknown): number {
    return this.#lines.linePos((node as Node | null)?.range?.[0] ?? 0).line
  }

  #fail(node: unknown, message: string): never {
    throw located(this.#origin, this.#line(node), message)
  }
}

/** Reads YAML, or JSON, with anchors and merge keys. */
export function parseYaml(text: string, origin: Origin): Yaml {
  if (Buffer.byteLength(text) > YAML_LIMITS.bytes) {
    throw located(
      origin,
      undefined,
      `larger than the limit of ${YAML_LIMITS.bytes / 1024} KiB. Share settings with anchors.`,
    )
  }
  const lines = new LineCounter()
  const document = compose(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'), origin, lines)
  const reader = document && new Reader(document, origin, lines)
  const value = reader?.read(document?.contents, 0) ?? null
  return {
    value,
    errorAt(path, message) {
      let line: number | undefined
      let current: unknown = value
      for (const key of path) {
        if (typeof current !== 'object' || current === null) break
        line = reader?.lineOf.get(current)?.get(String(key)) ?? line
        current = (current as Record<PropertyKey, unknown>)[key]
      }
      return located(origin, line, message)
    },
  }
}
