import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { globSync } from 'tinyglobby'
import { expect, test } from 'vitest'
import { VERSION } from '../src/common/version.ts'
import { ROOT } from './support/files.ts'

// Imports point down this list, never up or along a row.
const ROWS = [
  '.',
  'actions',
  'cli',
  'run planner',
  'suites',
  'reuse',
  'changes gate bot release',
  'feedback git',
  'plan',
  'history',
  'store',
  'settings',
  'devices',
  'runtime',
  'results',
  'github secrets',
  'common',
]

const sources = globSync('**/*.ts', { cwd: join(ROOT, 'src') }).map((file) => {
  const text = readFileSync(join(ROOT, 'src', file), 'utf8')
  return { file, text, imports: [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) => name) }
})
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

test('a type has a name of its own', () => {
  const names = sources.flatMap(({ text }) => text.match(/(?<=^(export )?(interface|type|class) )\w+/gm) ?? [])
  expect(names.length).toBeGreaterThan(100)
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([])
})

test('only the entrypoints know the runner', () => {
  const users = sources.filter(({ imports }) => imports.includes('@actions/core')).map(({ file }) => folderOf(file))
  expect([...new Set(users)]).toEqual(['actions'])
})

test("the CLI's version is the package's", () => {
  expect(VERSION).toBe(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version)
})
