import { distance } from 'fastest-levenshtein'

const QUOTED_CHARS = 120

export function byNearness(typed: string, names: Iterable<string>): string[] {
  const word = typed.slice(0, 100).toLowerCase()
  return [...names]
    .map((name) => ({ name, gap: distance(word, name.toLowerCase()) }))
    .sort((a, b) => a.gap - b.gap)
    .map(({ name }) => name)
}

/** Empty where no name is near. */
export function didYouMean(typed: string, names: Iterable<string>): string {
  const [nearest] = byNearness(typed, names)
  const [a, b] = [typed.slice(0, 100).toLowerCase(), nearest?.slice(0, 100).toLowerCase() ?? '']
  const isNear = distance(a, b) <= Math.max(2, a.length / 3) || (a.length > 3 && (b.includes(a) || a.includes(b)))
  return nearest === undefined || !isNear ? '' : `Did you mean "${nearest}"?`
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`
}

export function listed(items: readonly string[], most = 20): string {
  const rest = items.length > most ? ` and ${items.length - most} more` : ''
  return (
    items
      .slice(0, most)
      .map((item) => shortened(item, 500))
      .join(', ') + rest
  )
}

/** Never ends on half of a surrogate pair. */
export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 3).replace(/[\ud800-\udbff]$/, '')}...` : text
}

/** A value that the user gave, on one short line. */
export function quoted(value: unknown): string {
  // No more parts than could be shown, however deeply they are nested.
  let room = QUOTED_CHARS
  return shortened(JSON.stringify(value, (_, part) => (room-- > 0 ? part : null)) ?? 'nothing', QUOTED_CHARS)
}

export function firstLine(text: string): string {
  return text.trim().split('\n', 1)[0]?.trim() ?? ''
}

export function lastLines(text: string, count: number): string {
  return text.trim().split('\n').slice(-count).join('\n')
}

export function lastLine(text: string): string {
  return text.trim().split('\n').at(-1)?.trim() ?? ''
}

export function duration(seconds: number): string {
  return seconds < 120 ? `${Number(seconds.toFixed(1))} s` : `${Number((seconds / 60).toFixed(1))} min`
}

/** A guess, or else the choices. */
export function guessOrList(typed: string, names: readonly string[]): string {
  return didYouMean(typed, names) || `Use one of: ${listed(names)}.`
}
