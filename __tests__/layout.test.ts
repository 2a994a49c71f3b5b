import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { globSync } from 'tinyglobby'
import { expect, test } from 'vitest'
import { VERSION } from '../src/ports/version.ts'
import { ROOT } from './support/files.ts'

// Imports point down this list, never up or along a row.
const ROWS = [
  '.',
  'actions',
  'cli',
  'run',
  'suites',
  'changes gate bot release',
  'checks',
  'plan',
  'settings',
  'devices',
  'runtime',
  'results',
  'github',
  'ports',
]

const sources = globSync('**/*.ts', { cwd: join(ROOT, 'src') }).map((file) => ({
  file,
  imports: [...readFileSync(join(ROOT, 'src', file), 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)].map(
    ([, name]) => name,
  ),
}))
const folderOf = (file) => dirname(file).split('/')[0]
const rowOf = (file) => ROWS.findIndex((row) => row.split(' ').includes(folderOf(file)))

test('every source folder has a row', () => {
  expect(sources.length).toBeGreaterThan(50)
  expect(sources.filter(({ file }) => rowOf(file) < 0)).toEqual([])
})

test('imports point down', () => {
  const edges = sources.flatMap(({ file, imports }) =>
    imports.filter((name) => name.startsWith('.')).map((name) => [file, join(dirname(file), name)]),
  )
  expect(edges.length).toBeGreaterThan(100)
  expect(edges.filter(([from, to]) => folderOf(from) !== folderOf(to) && rowOf(to) <= rowOf(from))).toEqual([])
})

test('only the entrypoints know the runner', () => {
  const users = sources.filter(({ imports }) => imports.includes('@actions/core')).map(({ file }) => folderOf(file))
  expect([...new Set(users)]).toEqual(['actions'])
})

test("the CLI's version is the package's", () => {
  expect(VERSION).toBe(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version)
})
