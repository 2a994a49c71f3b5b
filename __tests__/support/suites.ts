// Notebooks, and what a run kept in its results' `files/`. A benchmark imports this too.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'

/** A notebook's text. A cell is its code, or its fields. */
export function notebook(...cells: (string | Record<string, unknown>)[]) {
  const blank = { cell_type: 'code', metadata: {}, outputs: [], execution_count: null }
  return JSON.stringify({
    nbformat: 4,
    nbformat_minor: 4,
    metadata: { kernelspec: { name: 'the-authors-own', display_name: 'Theirs', language: 'python' } },
    cells: cells.map((cell) => {
      if (typeof cell === 'string') return { ...blank, source: cell }
      return { ...(cell.cell_type ? { metadata: {} } : blank), ...cell }
    }),
  })
}

/** The text of each file below a folder, by its path. Anything but a regular file or a folder is `null`. */
export function filesIn(root: string) {
  if (!existsSync(root)) return {}
  const entries = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => !entry.isDirectory())
  return Object.fromEntries(
    entries.map((entry) => {
      const path = join(entry.parentPath, entry.name)
      return [relative(root, path), entry.isFile() ? readFileSync(path, 'utf8') : null]
    }),
  )
}

export const kept = ({ outputs }: { outputs: { results_dir: string } }) => filesIn(join(outputs.results_dir, 'files'))
export const messages = (annotations: { message: string }[]) => annotations.map(({ message }) => message)
