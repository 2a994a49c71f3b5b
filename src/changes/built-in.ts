import type { BUILT_IN_FILTERS } from '../settings/filters.ts'
import type { Change } from './change.ts'

type Group = 'test' | 'docs' | 'ci' | 'deps' | 'src'

const TEST_FOLDER = /(^|\/)(([\w-]+[_-])?tests?|tests?[_-][\w-]+|testing|testdata|fixtures|__snapshots__)\//i
const TEST_FILE =
  /(^|\/)(test_[^/]*\.py|[^/]*_test\.py|(conftest|noxfile)\.py|\.?pytest\.(ini|toml)|tox\.ini|\.coveragerc)$/
const DEPS_FOLDER = /(^|\/)(requirements|constraints)\/.*\.(txt|in)$/s
const DEPS_FILE =
  /(^|\/)(pyproject\.toml|setup\.(py|cfg)|[^/]*(requirements|constraints)[^/]*\.(txt|in)|[^/]*\.lock|[^/]*deps\.toml|(pylock[^/]*|pixi)\.toml|Pipfile|environment[^/]*\.ya?ml|[^/]*(Docker|Container)file(\.(?!md$)[^/]*)?|\.python-version|\.gitmodules)$/
const CI = /^(\.github\/|\.ci\/|\.circleci\/|\.buildkite\/|\.gitlab-ci\.yml$|\.pre-commit-config\.yaml$|Jenkinsfile$)/

const PROSE = /\.(md|mdx|markdown|rst|adoc)$/i
const NOTICE = /(^|\/)(README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CONTRIBUTORS|CHANGELOG|CHANGES)(\.txt)?$/
const PICTURE = /\.(png|jpe?g|gif|svg|webp|ico|pdf)$/i
// Elsewhere a picture is as likely a model's input, and in these folders prose is read by code.
const PICTURE_PLACE = /^([^/]*$|(\.github|assets|images?|img|media|figures)\/)|(^|\/)(docs?|documentation)\//i
const DATA_FOLDER = /(^|\/)(data|prompts?|templates)\//i
const DOCS_FOLDER = /^(docs?|documentation)\//i

function isDocs(path: string): boolean {
  if (PROSE.test(path) || NOTICE.test(path))
    return DOCS_FOLDER.test(path) || !DATA_FOLDER.test(path) || /(^|\/)README[^/]*$/i.test(path)
  return PICTURE.test(path) && PICTURE_PLACE.test(path)
}

/** Each file is in one group. What no rule claims is `src`, so that no layout is missed. */
export function groupOf({ path, isSubmodule }: Change): Group {
  if (DEPS_FILE.test(path) || DEPS_FOLDER.test(path)) return 'deps'
  if (TEST_FOLDER.test(isSubmodule ? `${path}/` : path) || TEST_FILE.test(path)) return 'test'
  if (!isSubmodule && isDocs(path)) return 'docs'
  return CI.test(path) ? 'ci' : 'src'
}

const GROUPS: Record<(typeof BUILT_IN_FILTERS)[number], Group[]> = {
  test: ['test'],
  docs: ['docs'],
  ci: ['ci'],
  deps: ['deps'],
  src: ['src'],
  src_test: ['src', 'test'],
  src_test_deps: ['src', 'test', 'deps', 'ci'],
  any: ['src', 'test', 'deps', 'ci', 'docs'],
}

export function matchBuiltIn(changes: readonly Change[]): [string, Change[]][] {
  const groups = changes.map(groupOf)
  return Object.entries(GROUPS).map(([name, wanted]) => [
    name,
    changes.filter((_, index) => wanted.includes(groups[index] ?? 'src')),
  ])
}
