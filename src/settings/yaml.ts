import {
  Composer,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  type Scalar,
  visit,
} from 'yaml'
import { UserError } from '../common/errors.ts'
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
  return new UserError('bad-settings', `${where}: ${message}`, { file, line })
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
  const documents = [...new Composer({ uniqueKeys: false, merge: true }).compose(tokens)]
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

type Fail = (node: unknown, message: string) => never

const isMergeKey = (key: unknown): boolean => isScalar(key) && key.source === '<<'

/** Refuses what would pass the limits once its aliases are expanded, and leaves each scalar as typed. */
function check(document: Document, fail: Fail): void {
  const anchors = new Map<string, Node>()
  const targets = new Map<unknown, Node>()
  visit(document, {
    Node(_, node) {
      if (isAlias(node)) {
        const lack = `*${node.source} is an alias with no anchor before it. If it is a pattern, put it in quotes.`
        targets.set(node, anchors.get(node.source) ?? fail(node, lack))
      } else if (node.anchor) anchors.set(node.anchor, node)
      if (targets.size > YAML_LIMITS.aliases) fail(node, `more than ${YAML_LIMITS.aliases} aliases. Use fewer.`)
      if (!isScalar(node) || isMergeKey(node)) return
      // No argument or variable can hold one.
      if (node.source?.includes('\0'))
        fail(node, 'a value holds a NUL character. Remove it, or save the file as UTF-8.')
      node.value = asTyped(node)
    },
  })
  const resolved = (node: unknown): unknown => targets.get(node) ?? node
  let [values, bytes] = [0, 0]
  const measure = (given: unknown, depth: number): void => {
    const node = resolved(given)
    if (isScalar(node)) bytes += Buffer.byteLength(node.source ?? '')
    if (++values > YAML_LIMITS.values)
      fail(node, `more than ${YAML_LIMITS.values} values, with its aliases expanded. Use fewer.`)
    if (bytes > YAML_LIMITS.expandedBytes)
      fail(
        node,
        `larger than ${YAML_LIMITS.expandedBytes / 1024} KiB once its aliases are expanded. Use fewer aliases.`,
      )
    if (depth > YAML_LIMITS.depth)
      fail(node, `nested more than ${YAML_LIMITS.depth} levels deep, or an alias holds itself. Flatten it.`)
    if (isSeq(node)) for (const item of node.items) measure(item, depth + 1)
    const keys = new Set<string>()
    for (const { key, value } of isMap(node) ? node.items : []) {
      const [name, merged] = [resolved(key), resolved(value)]
      if (!isScalar(name)) fail(key, 'a key must be plain text. Put it in quotes.')
      if (isMergeKey(key)) {
        if (!(isSeq(merged) ? merged.items.map(resolved) : [merged]).every(isMap))
          fail(key, '<< takes a map or a list of maps, such as *defaults.')
      } else if (keys.has(String(name.value))) fail(key, `${quoted(String(name.value))} is given twice. Keep one.`)
      keys.add(String(name.value))
      for (const part of [key, value]) measure(part, depth + 1)
    }
  }
  measure(document.contents, 0)
}

/** The key or item at `step` below a node, and its value. A map's own keys come before those that it merges. */
function child(document: Document, given: unknown, step: string): [place: unknown, value: unknown] | undefined {
  const node = isAlias(given) ? given.resolve(document) : given
  if (isSeq(node)) return node.has(step) ? [node.get(step, true), node.get(step, true)] : undefined
  const pairs = isMap(node) ? node.items : []
  const own = pairs.find(({ key }) => isScalar(key) && String(key.value) === step)
  if (own) return [own.key, own.value]
  const merged = pairs.flatMap(({ key, value }) => (!isMergeKey(key) ? [] : isSeq(value) ? value.items : [value]))
  return merged.map((map) => child(document, map, step)).find(Boolean)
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
  const lineOf = (node: unknown): number | undefined =>
    isNode(node) && node.range ? lines.linePos(node.range[0]).line : undefined
  if (document) {
    check(document, (node, message) => {
      throw located(origin, lineOf(node), message)
    })
  }
  return {
    value: document?.toJS({ maxAliasCount: -1 }) ?? null,
    errorAt(path, message) {
      let found: ReturnType<typeof child> = [undefined, document?.contents]
      let line: number | undefined
      for (const step of path) {
        found = document && found && child(document, found[1], String(step))
        line = lineOf(found?.[0]) ?? line
      }
      return located(origin, line, message)
    },
  }
}
