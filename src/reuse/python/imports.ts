import { chainOf, child, nameOf, type Syntax, walk } from './syntax.ts'

export interface ImportedName {
  /** What it is called here. `*` for all of a module's. */
  name: string
  /** What that name stands for, dotted. A relative one starts with dots. */
  target: string
  /** What is imported on the way: `a.b` for `import a.b`, whose target is `a`. */
  path: string
}

const IMPORTS = new Set(['import_statement', 'import_from_statement', 'future_import_statement'])
export const isImport = ({ type }: Syntax): boolean => IMPORTS.has(type)

export function importedBy(source: string, statement: Syntax): ImportedName[] {
  const from =
    statement.type === 'future_import_statement' ? '__future__' : nameOf(source, child(statement, 'module_name'))
  const base = from.replace(/[\s\\]/g, '').replace(/(?<=[^.])$/, '.')
  if (statement.children.some(({ type }) => type === 'wildcard_import'))
    return [{ name: '*', target: `${base}*`, path: `${base}*` }]
  return statement.children
    .filter(({ field }) => field === 'name')
    .map((item) => {
      const parts = chainOf(source, child(item, 'name') ?? item) ?? []
      const [alias, path] = [nameOf(source, child(item, 'alias')), base + parts.join('.')]
      const [first = ''] = parts
      return { name: alias || first, target: alias || from ? path : first, path }
    })
}

/** What each name stands for that an import binds, anywhere in the file. */
export function importsIn(source: string, module: Syntax): Map<string, string[]> {
  const targets = new Map<string, string[]>()
  walk(module, (node) => {
    if (!isImport(node)) return node.type !== 'expression_statement'
    for (const { name, target } of importedBy(source, node))
      if (!targets.get(name)?.includes(target)) targets.set(name, [...(targets.get(name) ?? []), target])
    return false
  })
  return targets
}
