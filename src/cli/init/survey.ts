import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { globSync } from 'tinyglobby'
import { defaultBranchOf } from '../../git/checkout.ts'
import { FRAMEWORKS } from '../../settings/declaration.ts'
import { marksOfTests } from './marks.ts'

const NOT_THE_PROJECT = ['**/{node_modules,site-packages,venv,third_party,3rdparty,__pycache__}/**', '{build,dist}/**']
const PYTEST_CONFIGS = ['pytest.ini', 'pytest.toml', 'pyproject.toml', 'tox.ini', 'setup.cfg']
const PACKAGING = ['pyproject.toml', 'setup.py', 'setup.cfg']

export interface FoundTest {
  file: string
  marks: string[]
}

/** What a repository says of itself. */
export interface ProjectSurvey {
  tests: FoundTest[]
  /** The folders that hold all the tests. Empty where the project names them itself, or they lie all about. */
  testFolders: string[]
  frameworks: (typeof FRAMEWORKS)[number][]
  /** What `pip install` needs to run the tests. Empty where the project lists nothing. */
  requirements: string[]
  /** The extra and the dependency group that hold the tests' dependencies. */
  extra: string | undefined
  group: string | undefined
  usesUv: boolean
  defaultBranch: string | undefined
}

function testFoldersOf(files: readonly string[]): string[] {
  const folders = files.map(
    (file) => /^(?:.*?\/)??(?:tests?|testing|unit_?tests)(?=\/)/.exec(file)?.[0] ?? dirname(file),
  )
  const distinct = [...new Set(folders)].sort()
  const outermost = distinct.filter((folder) => !distinct.some((other) => folder.startsWith(`${other}/`)))
  return outermost.includes('.') || outermost.length > 4 ? [] : outermost
}

/** The entry for tests in a table of named lists. */
function entryForTests(packaging: string, table: string): string | undefined {
  const body =
    new RegExp(`^\\[(?:${table})\\] *(?:#[^\\n]*)?$(.*?)(?=^\\[|$(?![\\s\\S]))`, 'ms').exec(packaging)?.[1] ?? ''
  return ['test', 'tests', 'testing', 'dev'].find((name) => new RegExp(`^"?${name}"? *=`, 'm').test(body))
}

function requirementsOf(
  workspace: string,
  packaging: string,
  extra: string | undefined,
  group: string | undefined,
): string[] {
  const isPackage =
    existsSync(join(workspace, 'setup.py')) || /^\[(project|build-system|tool\.poetry)\]/m.test(packaging)
  const lists = globSync(['requirements.txt', '{requirements[-_/]{test,tests,dev},{test,dev}[-_]requirements}.txt'], {
    cwd: workspace,
  })
  return [
    ...(isPackage ? ['-e', extra ? `.[${extra}]` : '.'] : []),
    ...(group ? ['--group', group] : []),
    ...lists.sort().flatMap((file) => ['-r', file]),
  ]
}

export async function survey(workspace: string): Promise<ProjectSurvey> {
  const read = (file: string): string =>
    existsSync(join(workspace, file)) ? readFileSync(join(workspace, file), 'utf8') : ''
  const files = globSync('**/*.py', { cwd: workspace, ignore: NOT_THE_PROJECT, followSymbolicLinks: false }).sort()
  const tests: FoundTest[] = []
  const imported = new Set<string>()
  for (const file of files) {
    const source = read(file)
    // Not an indented import, which is an optional one.
    for (const [, name = ''] of source.matchAll(/^(?:import|from) +(\w+)/gm)) imported.add(name)
    if (/(^|\/)test_[^/]*$|_test\.py$/.test(file)) for (const marks of marksOfTests(source)) tests.push({ file, marks })
  }
  const namesItsOwn = PYTEST_CONFIGS.some((file) => /^\s*testpaths\s*=/m.test(read(file)))
  const packaging = PACKAGING.map(read).join('\n').replaceAll('\r', '')
  const anyExtra = entryForTests(packaging, 'project\\.optional-dependencies|options\\.extras_require')
  const anyGroup = entryForTests(packaging, 'dependency-groups')
  // `dev` has the linters too, so it stands in only where nothing is named for the tests.
  const isNamed = [anyExtra, anyGroup].some((name) => name && name !== 'dev')
  const [extra, group] = [anyExtra, anyGroup].map((name) => (isNamed && name === 'dev' ? undefined : name))
  return {
    tests,
    testFolders: namesItsOwn ? [] : testFoldersOf([...new Set(tests.map(({ file }) => file))]),
    frameworks: FRAMEWORKS.filter((name) => imported.has(name)),
    requirements: requirementsOf(workspace, packaging, extra, group),
    extra,
    group,
    usesUv: existsSync(join(workspace, 'uv.lock')),
    defaultBranch: await defaultBranchOf(workspace),
  }
}
