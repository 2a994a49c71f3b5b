import { createHash } from 'node:crypto'
import { type Syntax, walk } from './syntax.ts'

export const hashOf = (text: string): string => createHash('sha256').update(text).digest('base64url').slice(0, 11)

/** The indentation of a token that starts a logical line. `gap` is the text before it. */
function lineStart(gap: string): string {
  const lines = gap.replace(/#.*/g, '').split('\n')
  const isContinued = lines.length > 1 && lines.slice(0, -1).every((line) => line.endsWith('\\'))
  return lines.length === 1 || isContinued ? '' : `\n${lines.at(-1)}`
}

/**
 * The nodes as Python's tokenizer sees them: tokens and indentation, without comments, blank lines or line numbers.
 * tree-sitter forgives a wrong indentation or a stray space character, so its tree alone would hide such a change.
 */
export function tokensOf(source: string, nodes: readonly Syntax[], isLeftOut?: (node: Syntax) => boolean): string {
  const tokens: string[] = []
  let depth = 0
  let last = -1
  const take = ({ type, start, end }: Syntax): void => {
    const from = last < 0 ? source.lastIndexOf('\n', start - 1) : last
    if (start > from) {
      const gap = from < 0 ? `\n${source.slice(0, start)}` : source.slice(from, start)
      const stray = gap === ' ' || last < 0 ? '' : gap.replace(/#.*|\\\n|[ \t\f\n]/g, '')
      const indent = depth === 0 && gap !== ' ' ? lineStart(gap) : ''
      if (stray || indent) tokens.push(last < 0 && indent.trim() ? ';' : stray + indent)
    }
    tokens.push(source.slice(start, end))
    if (type === '(' || type === '[' || type === '{') depth++
    else if (type === ')' || type === ']' || type === '}') depth--
    last = end
  }
  for (const root of nodes) {
    walk(root, (node) => {
      if (isLeftOut?.(node)) last = node.end
      else if (node.type !== 'string' && node.children.length > 0) return true
      else take(node)
      return false
    })
  }
  return tokens.join('\0')
}

/** The string that a block starts with, unless that is an f-string. */
export function docstringOf(block: Syntax | undefined): Syntax | undefined {
  const [first] = block?.children ?? []
  const [text, more] = first?.type === 'expression_statement' ? first.children : [first]
  const isPlain = text?.type === 'string' && text.children.every(({ type }) => type !== 'interpolation')
  return isPlain && !more ? first : undefined
}
