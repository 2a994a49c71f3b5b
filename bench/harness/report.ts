// What a benchmark prints, in the form that docs/benchmarks.md takes.

export function table(header: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('')
}

export function seconds(value: number): string {
  return value < 1 ? `${(value * 1000).toFixed(0)} ms` : `${value.toFixed(value < 10 ? 2 : 1)} s`
}

/** Prints a figure beside its target. A miss makes the benchmark exit with 1. */
export function target(what: string, value: number, atMost: number): void {
  const isMet = value <= atMost
  if (!isMet) process.exitCode = 1
  console.log(`${what}: ${Number(value.toFixed(2))}, target at most ${atMost}: ${isMet ? 'met' : 'MISSED'}`)
}
