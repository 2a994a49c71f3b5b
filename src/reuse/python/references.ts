/** The names that a piece of code refers to, whether or not it spells them. */
import type { Reference } from '../../history/outline.ts'
import { importedBy, isImport } from './imports.ts'
import { chainOf, child, nameOf, type Syntax, walk } from './syntax.ts'

export interface ParsedFile {
  source: string
  /** See `importsIn`. */
  imported: ReadonlyMap<string, readonly string[]>
}

// These look a name up in the module's own globals, or in any module's.
const INTO_OWN = new Set(['globals', 'locals', 'eval', 'exec'])
const INTO_ANY = new Set(['__import__', '__globals__', 'f_globals', 'getmodule', 'get_objects', '__builtins__'])
const INTO_CLASSES = new Set(['__subclasses__'])
// What reads a docstring at run time.
const READS_DOCS = /^(__doc__|getdoc|help|pydoc|doctest|docstring_parser|numpydoc)$/
const MOST_STRING_CHARS = 2000

/** A name, a dotted path, a file, an annotation or a format. Prose has no word that could be looked up. */
function wordsIn(text: string): Reference[] {
  if (text.length > MOST_STRING_CHARS) return []
  const names = text.match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? []
  const isCode = !/\s/.test(text) || /[[\]|({=]/.test(text)
  if (!isCode) return []
  const file = /[^/\\\s]+\.\w+$/.exec(text)?.[0]
  const module = /^[\w.]+$/.test(text) && text.includes('.') ? names.at(-1) : undefined
  return [...names.map((name) => `~${name}`), ...(file ? [`~${file}`] : []), ...(module ? [`*${module}`] : [])]
}

function special(name: string, isAttribute: boolean): Reference | undefined {
  if (READS_DOCS.test(name)) return '!docs'
  if (INTO_CLASSES.has(name)) return '!classes'
  if (INTO_ANY.has(name)) return '!any'
  return !isAttribute && INTO_OWN.has(name) ? '*' : undefined
}

/** `locals` are the names that are surely not the module's. `isLeftOut` nodes are not looked into. */
export function referencesIn(
  { source, imported }: ParsedFile,
  nodes: readonly Syntax[],
  locals: ReadonlySet<string> = new Set(),
  isLeftOut?: (node: Syntax) => boolean,
): Reference[] {
  const found = new Set<Reference>()
  const add = (reference: Reference | undefined): void => void (reference && found.add(reference))

  function chain([root = '', ...rest]: string[], isCalled: boolean): void {
    const targets = imported.get(root) ?? []
    if (!locals.has(root)) add(isCalled && rest.length === 0 ? `${root}(` : root)
    add(special(root, false))
    // What a module's `__dict__` gives is all of the module.
    const cut = rest.indexOf('__dict__')
    const path = cut < 0 ? rest : rest.slice(0, cut)
    for (const target of targets) {
      const dotted = [target, ...path].join('.')
      add(/^sys\.modules\b/.test(dotted) ? '!any' : `@${dotted}${isCalled && cut < 0 ? '' : '*'}`)
      add(special(target.split('.').at(-1) ?? '', true))
    }
    // A star import may have brought a module of that name.
    if (targets.length === 0 && imported.has('*') && !locals.has(root))
      add(`@*.${[root, ...path].join('.')}${isCalled ? '' : '*'}`)
    rest.forEach((name, at) => {
      if (targets.length === 0 || locals.has(root)) add(`.${name}${isCalled && at === rest.length - 1 ? '(' : ''}`)
      add(special(name, true))
    })
  }

  function visit(node: Syntax): boolean {
    const { type, field } = node
    if (isLeftOut?.(node)) return false
    if (isImport(node)) {
      for (const { path } of importedBy(source, node)) add(`@${path}`)
      return false
    }
    if (type === 'string_content')
      for (const word of wordsIn(source.slice(node.start, node.end))) add(special(word.slice(1), true) ?? word)
    else if (type === 'identifier' && field === 'attribute') add(special(nameOf(source, node), true))
    else if (type === 'identifier' && field === 'name') return false
    else if (type === 'identifier' || type === 'attribute' || type === 'dotted_name') {
      const names = chainOf(source, node)
      if (names) chain(names, field === 'function')
      else add(`.${nameOf(source, child(node, 'attribute'))}${field === 'function' ? '(' : ''}`)
      return !names
    } else if (type === 'call' && node.end - node.start === 'vars()'.length && nameOf(source, node) === 'vars()')
      add('*')
    return true
  }
  for (const node of nodes) walk(node, visit)
  return [...found]
}
