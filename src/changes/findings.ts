import { counted } from '../ports/wording.ts'
import { code, page, table, text } from '../results/markdown.ts'
import { matchBuiltIn } from './built-in.ts'
import type { Change, Comparison } from './change.ts'
import type { FilterSet } from './filter-set.ts'
import { formatList, type ListFormat } from './list-format.ts'
import { matchFilter, type Quantifier } from './match.ts'

export interface Finding {
  name: string
  isTrue: boolean
  matches: Change[]
}

export interface Findings {
  /** One sentence on what was compared. */
  compared: string
  /** Why every filter is true, whatever it matched. */
  allTrueBecause: string | undefined
  filters: Finding[]
}

export function evaluate(
  { description, changes, unknown }: Comparison,
  set: FilterSet,
  quantifier: Quantifier,
): Findings {
  // By its end, since the settings may belong to a folder below the repository's root.
  const settings = changes.find(({ path }) =>
    set.settingsFiles.some((file) => path === file || path.endsWith(`/${file}`)),
  )
  const allTrueBecause = unknown
    ? `the change can't be known in full: ${unknown}`
    : settings && `the settings file ${settings.path} changed`
  const own = set.filters.map((filter): [string, Change[]] => [filter.name, matchFilter(filter, changes, quantifier)])
  const matched = new Map([...(set.hasBuiltIn ? matchBuiltIn(changes) : []), ...own])
  const filters = [...matched].map(([name, matches]) => ({
    name,
    matches,
    isTrue: matches.length > 0 || allTrueBecause !== undefined,
  }))
  const compared = description
    ? `Compared ${description}: ${counted(changes.length, 'changed file')}.`
    : 'Nothing was compared.'
  return { compared, allTrueBecause, filters }
}

export function outputsOf({ filters, allTrueBecause }: Findings, format: ListFormat): Record<string, unknown> {
  const perFilter = filters.flatMap(({ name, matches }): [string, unknown][] => [
    [`${name}_count`, matches.length],
    ...(format === 'none'
      ? []
      : [
          [
            `${name}_files`,
            formatList(
              matches.map(({ path }) => path),
              format,
            ),
          ] as [string, string],
        ]),
  ])
  const report = Object.fromEntries(filters.map(({ name, isTrue }) => [name, isTrue]))
  // A filter's own name comes last, and so wins over `changes` or another filter's count.
  return {
    changes: filters.filter(({ isTrue }) => isTrue).map(({ name }) => name),
    change_report: report,
    unknown_reason: allTrueBecause ?? '',
    ...Object.fromEntries(perFilter),
    ...report,
  }
}

/** A file that made a filter true. */
export function causeOf({ matches: [first], matches }: Finding): string {
  if (!first) return ''
  const more = matches.length > 1 ? ` and ${matches.length - 1} more` : ''
  return `${/\p{Cc}/u.test(first.path) ? JSON.stringify(first.path) : first.path} (${first.isSubmodule ? 'submodule ' : ''}${first.type})${more}`
}

export function headlineOf({ compared, allTrueBecause }: Findings): string {
  return allTrueBecause ? `${compared} Every filter is true, since ${allTrueBecause}.` : compared
}

export function summaryOf(findings: Findings): string {
  const rows = findings.filters.map((finding) => [
    code(finding.name),
    finding.isTrue ? '**true**' : 'false',
    causeOf(finding) && code(causeOf(finding)),
  ])
  return page(['## Changes', text(headlineOf(findings), 2000), table(['Filter', 'Changed', 'Because of'], rows)])
}
