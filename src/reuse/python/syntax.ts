/** Python's syntax, from tree-sitter, as plain objects. */
import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import type * as TreeSitter from 'web-tree-sitter'
import { packageFile } from '../../common/assets.ts'

export interface Syntax {
  type: string
  /** Its role in its parent, such as `body`. */
  field: string | null
  start: number
  end: number
  children: Syntax[]
}

/** Gives nothing for a file that does not parse. */
export type ParsePython = (source: string) => Syntax | undefined

const NO_CHILDREN: Syntax[] = []
// Their text is read from the source.
const WHOLE = new Set(['identifier', 'string_content', 'integer', 'float'])
const UNSEEN = new Set(['comment', 'line_continuation'])

function copy(cursor: TreeSitter.TreeCursor): Syntax {
  const { nodeType: type, currentFieldName: field, startIndex: start, endIndex: end } = cursor
  if (WHOLE.has(type) || !cursor.gotoFirstChild()) return { type, field, start, end, children: NO_CHILDREN }
  const children: Syntax[] = []
  do {
    const child = copy(cursor)
    if (!UNSEEN.has(child.type)) children.push(child)
  } while (cursor.gotoNextSibling())
  cursor.gotoParent()
  return { type, field, start, end, children }
}

async function load(): Promise<ParsePython> {
  const library = pathToFileURL(packageFile('web-tree-sitter', 'js')).href
  const { Language, Parser }: typeof TreeSitter = await import(/* webpackIgnore: true */ library)
  await Parser.init()
  const parser = new Parser().setLanguage(await Language.load(readFileSync(packageFile('tree-sitter-python', 'wasm'))))
  return (source) => {
    const tree = parser.parse(source)
    const cursor = tree?.walk()
    try {
      return cursor && !tree?.rootNode.hasError ? copy(cursor) : undefined
    } finally {
      cursor?.delete()
      tree?.delete()
    }
  }
}

let loading: Promise<ParsePython> | undefined

export function pythonParser(): Promise<ParsePython> {
  loading ??= load()
  return loading
}

export const child = (node: Syntax | undefined, field: string): Syntax | undefined =>
  node?.children.find((each) => each.field === field)

/** Visits a node and all below it. `visit` returns false to leave out what is below. */
export function walk(node: Syntax, visit: (node: Syntax) => boolean | undefined): void {
  if (visit(node) !== false) for (const each of node.children) walk(each, visit)
}

/** The name as Python reads it. */
export function nameOf(source: string, node: Syntax | undefined): string {
  return node ? source.slice(node.start, node.end).normalize('NFKC') : ''
}

/** `['a', 'b']` for `a.b`. Undefined where it does not start with a name. */
export function chainOf(source: string, node: Syntax | undefined): string[] | undefined {
  if (node?.type === 'identifier') return [nameOf(source, node)]
  if (node?.type === 'dotted_name')
    return node.children.flatMap((part) => (part.type === '.' ? [] : nameOf(source, part)))
  const start = node?.type === 'attribute' ? chainOf(source, child(node, 'object')) : undefined
  return start && [...start, nameOf(source, child(node, 'attribute'))]
}

export const decoratorsOf = (node: Syntax): Syntax[] => node.children.filter(({ type }) => type === 'decorator')
export const definitionOf = (node: Syntax): Syntax => child(node, 'definition') ?? node
