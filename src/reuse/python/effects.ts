/** What running a piece of code can do. Whatever is not known to be harmless has effects. */
import {
  HAS_EFFECTS,
  type Impact,
  INERT,
  KEEPS,
  KEEPS_NOTHING,
  type Keeping,
  LOOSE,
  MAY_KEEP,
  MAY_RAISE,
} from '../../history/outline.ts'
import { isImport } from './imports.ts'
import type { ParsedFile } from './references.ts'
import { calleeOf } from './references.ts'
import { chainOf, child, nameOf, type Syntax, walk } from './syntax.ts'

const words = (text: string): string => text.trim().split(/\s+/).join('|')

const BUILT_IN = words(`bool bytes complex dict float frozenset int list object set slice str tuple type`)
const PURE = new RegExp(
  `^(${words(`
    ${BUILT_IN} abs all any chr classmethod divmod enumerate filter format getattr hasattr isinstance issubclass len map max min
    ord pow property range repr reversed round sorted staticmethod sum zip
    (typing|typing_extensions|math|operator|itertools|string|textwrap|fractions|decimal|datetime|enum|dataclasses)\\.[\\w.]+
    collections\\.\\w+ re\\.(compile|escape) os\\.path\\.\\w+ os\\.(getenv|environ\\.get) pathlib\\.\\w*Path logging\\.getLogger importlib\\.metadata\\.version
    functools\\.(partial|partialmethod|wraps|cache|lru_cache|cached_property|total_ordering|singledispatch|singledispatchmethod)
    abc\\.abstractmethod contextlib\\.(async)?contextmanager threading\\.(R?Lock|local) contextvars\\.ContextVar
    pytest\\.(mark\\.[\\w.]+|param|fixture|approx) unittest\\.(skip\\w*|expectedFailure) (unittest\\.)?mock\\.patch(\\.\\w+)?
    (numpy|jax\\.numpy|torch)\\.(array|asarray|tensor|arange|linspace|zeros|ones|full|eye|dtype|finfo|iinfo|float\\d+|int\\d+)
    jax\\.(jit|vmap|grad|checkpoint|named_call|custom_jvp|custom_vjp) torch\\.(no_grad|inference_mode|compile) triton\\.jit
  `)})$`,
)
const ACCESSOR = /^\w+\.(setter|getter|deleter)$/
const PURE_METHOD = /^(format|join|split|strip|lower|upper|replace|keys|values|items|copy|resolve|with_args)$/
const IS_BUILT_IN = new RegExp(`^(${BUILT_IN})$`)
const CACHING =
  /cach|memo|jit|compile|lazy|once|singleton|^(pmap|function|script|trace|checkpoint|remat|scan|shard_map|cond|switch|while_loop|fori_loop)$/i
const MUTATING = /^(append|appendleft|add|extend|insert|update|setdefault|put|set|register|pop|clear|__setitem__)$/
const LITERAL =
  /^(string\w*|concatenated_string|escape_\w+|integer|float|true|false|none|ellipsis|list|tuple|pass|[^a-z]+)$/
const PLAIN =
  /^(expression_statement|pass_statement|assignment|parameters|(typed_)?(default_)?parameter|\w+_(splat_pattern|separator)|type)$/
const STORING = new Set(['assignment', 'augmented_assignment', 'for_statement', 'for_in_clause', 'named_expression'])

function isPureCall(file: ParsedFile, node: Syntax): boolean {
  const callee = calleeOf(file, node)
  const method = nameOf(file.source, child(child(node, 'function'), 'attribute'))
  const isImported = file.imported.has(chainOf(file.source, child(node, 'function'))?.[0] ?? '')
  // These call their first argument.
  const applied = /^(map|filter|itertools\.starmap)$/.test(callee) && child(node, 'arguments')?.children[1]
  if (applied && !PURE.test(calleeOf(file, applied))) return false
  return PURE.test(callee) || ACCESSOR.test(callee) || (!isImported && PURE_METHOD.test(method))
}

const isCacheName = (callee: string): boolean => callee !== 're.compile' && CACHING.test(callee.split('.').at(-1) ?? '')

/** Whether it names something that keeps what a function computed, as `functools.cache` and `jax.jit` do. */
export function isCaching(file: ParsedFile, node: Syntax): boolean {
  let found = false
  walk(node, (inner) => {
    const names = inner.field === 'function' || inner.type === 'decorator' ? [inner.children[1], inner] : []
    const partial =
      inner.type === 'call' && /partial$/.test(calleeOf(file, inner))
        ? child(inner, 'arguments')?.children[1]
        : undefined
    found ||= [...names, partial].some((name) => isCacheName(calleeOf(file, name)))
    return inner.type !== 'block'
  })
  return found
}

/** The names that a target binds, and the objects that it stores into. */
function targetsOf(source: string, target: Syntax | undefined, names: string[], stores: Syntax[]): void {
  if (target?.type === 'identifier') names.push(nameOf(source, target))
  else if (target?.type === 'attribute' || target?.type === 'subscript') stores.push(target)
  else for (const inner of target?.children ?? []) targetsOf(source, inner, names, stores)
}

function targetIn(node: Syntax): Syntax | undefined {
  if (STORING.has(node.type)) return child(node, 'left') ?? child(node, 'name')
  return node.type === 'as_pattern_target' || node.type === 'delete_statement' ? node : undefined
}

/** The names that a statement binds in the scope that it stands in, imports aside. A `case` may also only read one. */
export function boundBy(source: string, statement: Syntax, isSure = false): string[] {
  const names: string[] = []
  walk(statement, (node) => {
    const isDefinition = node.type === 'function_definition' || node.type === 'class_definition'
    if (isDefinition) names.push(nameOf(source, child(node, 'name')))
    else if (node.type === 'type_alias_statement') names.push(/\w+/.exec(nameOf(source, node.children[1]))?.[0] ?? '')
    else if (node.type === 'case_pattern' && !isSure)
      walk(node, (part) => void (part.type === 'identifier' && names.push(nameOf(source, part))))
    else if (node.type !== 'for_in_clause') targetsOf(source, targetIn(node), names, [])
    return !isDefinition && node.type !== 'lambda'
  })
  return [...new Set(names)]
}

/** Of nodes that run at import. The bodies of functions and lambdas don't. */
export function impactOf(file: ParsedFile, nodes: readonly Syntax[]): Impact {
  let impact: Impact = INERT
  const visit = (node: Syntax): boolean => {
    const { type, field } = node
    if (type === 'function_definition') {
      for (const part of node.children)
        if (part.field === 'parameters' || part.field === 'return_type') walk(part, visit)
      return false
    }
    const stores: Syntax[] = []
    targetsOf(file.source, targetIn(node), [], stores)
    // `+=` may change a list that has other names too.
    const isInPlace = type === 'augmented_assignment' && nameOf(file.source, child(node, 'left')) !== '__all__'
    const called = type === 'call' ? node : type === 'decorator' ? node.children[1] : undefined
    const isName =
      type === 'identifier' && (field === 'left' || field === 'name' || IS_BUILT_IN.test(nameOf(file.source, node)))
    if (
      stores.length > 0 ||
      isInPlace ||
      (called && !isPureCall(file, called)) ||
      /^(raise|assert|with|while|print|exec)_statement$/.test(type)
    )
      impact = HAS_EFFECTS
    else if (!isName && !LITERAL.test(type) && !PLAIN.test(type) && impact === INERT) impact = MAY_RAISE
    // A parameter without a default is only a name.
    if (type === 'parameters' || type === 'typed_parameter' || type.endsWith('_splat_pattern')) {
      for (const part of node.children) if (part.type !== 'identifier') walk(part, visit)
      return false
    }
    return type !== 'lambda' && !isImport(node)
  }
  for (const node of nodes) walk(node, visit)
  return impact
}

function rootOf(source: string, node: Syntax | undefined): string {
  const inner = child(node, 'object') ?? child(node, 'value') ?? child(node, 'function')
  return inner ? rootOf(source, inner) : node?.type === 'identifier' ? nameOf(source, node) : ''
}

/** Whether a method gives a result, and stores into an attribute of `self` that it also reads. */
function remembers(source: string, body: Syntax, stores: readonly Syntax[]): boolean {
  const stored = stores.flatMap((store) => /^self\.\w+/.exec(nameOf(source, store)) ?? [])
  const counts = new Map<string, number>()
  let hasResult = false
  if (stored.length === 0) return false
  walk(body, (node) => {
    hasResult ||=
      node.type === 'return_statement' && node.children.length > 1 && nameOf(source, node.children[1]) !== 'self'
    if (node.type === 'attribute') counts.set(nameOf(source, node), (counts.get(nameOf(source, node)) ?? 0) + 1)
    return true
  })
  return hasResult && stored.some((name) => (counts.get(name) ?? 0) > stored.filter((other) => other === name).length)
}

/** The last names of all that is handed to a cache or a jit. */
export function wrappedIn(file: ParsedFile, module: Syntax): string[] {
  const names = new Set<string>()
  walk(module, (node) => {
    const callee = node.type === 'call' ? child(node, 'function') : undefined
    const isWrapping =
      callee && (isCacheName(calleeOf(file, callee)) || (callee.type === 'call' && isCaching(file, callee)))
    if (isWrapping)
      walk(child(node, 'arguments') ?? node, (part) => {
        if (part.type === 'lambda') names.add(LOOSE)
        else if (part.type === 'identifier' && part.field !== 'name') names.add(nameOf(file.source, part))
        return true
      })
    return true
  })
  return [...names]
}

/** A function's own names, and whether it stores into anything that outlives a call. */
export function scopeOf(
  { source }: ParsedFile,
  definition: Syntax,
): { locals: Set<string>; parameters: string[]; keeps: Keeping } {
  const parameters = (child(definition, 'parameters')?.children ?? []).flatMap((parameter) => {
    const name = child(parameter, 'name') ?? parameter
    return /^\**([\p{L}\p{N}_]+)/u.exec(nameOf(source, name))?.[1] ?? []
  })
  const body = child(definition, 'body') ?? definition
  const assigned = boundBy(source, body, true)
  const [declared, stores, inner]: [string[], Syntax[], string[]] = [[], [], []]
  let keeps: Keeping = KEEPS_NOTHING
  walk(body, (node) => {
    if (node.type === 'global_statement') targetsOf(source, node, declared, [])
    else if (node.type === 'nonlocal_statement') keeps = MAY_KEEP
    else if (node.type === 'call' && MUTATING.test(nameOf(source, child(child(node, 'function'), 'attribute'))))
      stores.push(node)
    else if (node.type === 'call' && nameOf(source, child(node, 'function')) === 'setattr') keeps = MAY_KEEP
    else if (node.type.endsWith('parameters')) targetsOf(source, node, inner, [])
    else targetsOf(source, targetIn(node), inner, stores)
    return true
  })
  const locals = new Set([...parameters, ...assigned].filter((name) => !declared.includes(name)))
  const roots = stores.map((store) => rootOf(source, store)).filter(Boolean)
  const isGlobal = (root: string): boolean => root === 'cls' || (!locals.has(root) && !inner.includes(root))
  if (declared.length > 0 || roots.some(isGlobal) || remembers(source, body, stores)) keeps = KEEPS
  else if (roots.length > 0) keeps = MAY_KEEP
  return { locals, parameters, keeps }
}
