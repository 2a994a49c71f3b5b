import type { Problem, TestResult } from './model.ts'
import { MEANINGS } from './outcomes.ts'
import { partsOf } from './test-id.ts'

// What XML 1.0 can't hold, even escaped.
const ILLEGAL = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

function text(value: string): string {
  return value
    .replace(ILLEGAL, (char) => `#x${char.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`)
    .replace(/[&<>"]/g, (char) => ENTITIES[char] ?? char)
}

type Attributes = Record<string, string | number | undefined>

function attributes(values: Attributes): string {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${text(String(value)).replace(/[\t\n\r]/g, (c) => `&#${c.charCodeAt(0)};`)}"`)
    .join('')
}

function element(name: string, values: Attributes, content = ''): string {
  return content ? `<${name}${attributes(values)}>${content}</${name}>` : `<${name}${attributes(values)}/>`
}

/** pytest's own naming, so that dashboards keep each test's history. */
function names(id: string, suite: string): { classname: string; name: string } {
  const { file, scopes, parameters } = partsOf(id)
  const name = scopes.pop()
  if (name === undefined) return { classname: suite, name: id }
  return { classname: [file.replace(/\.py$/, '').replaceAll('/', '.'), ...scopes].join('.'), name: name + parameters }
}

function testCase(test: TestResult, suite: string, prefix: string): string {
  const { classname, name } = names(test.id, suite)
  const [tag, type = test.outcome] = MEANINGS[test.outcome].junit
  const message = test.message ?? (test.outcome === 'not_run' ? 'The test did not run.' : '')
  const properties = (test.properties ?? []).map(([name, value]) => element('property', { name, value })).join('')
  const content =
    (properties && element('properties', {}, properties)) +
    (tag ? element(tag, { type, message }, text(test.details ?? '')) : '')
  const place = { file: test.file, line: test.line }
  return element('testcase', { classname: prefix + classname, name, time: test.seconds.toFixed(3), ...place }, content)
}

export interface JunitSuite {
  name: string
  /** pytest's `--junit-prefix`. */
  prefix?: string
  seconds: number
  tests: readonly TestResult[]
  problems: readonly Problem[]
}

/** The document, a line at a time. Problems are cases too, so that a failed job never reads as green. */
export function* junit({ name, prefix, seconds, tests, problems }: JunitSuite): Generator<string> {
  const cases = tests.concat(
    problems.map(({ status, code: _, ...cause }) => ({
      ...cause,
      id: `accel-test ${status}`,
      outcome: 'error',
      seconds: 0,
      attempts: 1,
    })),
  )
  const count = (tag: string): number => cases.filter(({ outcome }) => MEANINGS[outcome].junit[0] === tag).length
  const totals = { tests: cases.length, failures: count('failure'), errors: count('error'), skipped: count('skipped') }
  yield '<?xml version="1.0" encoding="utf-8"?>\n<testsuites>\n'
  yield `<testsuite${attributes({ name, ...totals, time: seconds.toFixed(3) })}>\n`
  for (const test of cases) yield `${testCase(test, name, prefix ? `${prefix}.` : '')}\n`
  yield '</testsuite>\n</testsuites>\n'
}
