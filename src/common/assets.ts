import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The text of a Python or shell file that ships with us. The bundle keeps each at its path below `src`. */
export function asset(path: string): string {
  return readFileSync(join(dirname(dirname(fileURLToPath(import.meta.url))), path), 'utf8')
}
