const MARK = /\bmark\.(\w+)/g
const DEFINITION = /^( *|\t*)(?:async +)?(def|class) +(\w+)/

const marksIn = (text: string): string[] => [...text.matchAll(MARK)].map(([, name = '']) => name)

/**
 * The markers of each test in a Python file: its own, its class's and its module's. It is read as text, since the
 * project need not be installed, so markers that a conftest adds are not seen.
 */
export function marksOfTests(source: string): string[][] {
  const ofModule = marksIn(/^pytestmark\b.*?(?=^[^\s\])]|$(?![\s\S]))/ms.exec(source)?.[0] ?? '')
  const tests: string[][] = []
  let ofClass: string[] = []
  let pending: string[] = []
  for (const line of source.split(/\r?\n/)) {
    if (/^\s*@/.test(line)) pending.push(...marksIn(line))
    const [, indent, kind, name = ''] = DEFINITION.exec(line) ?? []
    if (!kind) continue
    if (!indent) ofClass = kind === 'class' ? pending : []
    if (kind === 'def' && name.startsWith('test')) tests.push([...ofModule, ...ofClass, ...pending])
    pending = []
  }
  return tests
}
