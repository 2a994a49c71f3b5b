import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

const base = realpathSync(mkdtempSync(join(tmpdir(), 'bench-')))
process.on('exit', () => rmSync(base, { recursive: true, force: true }))

/** A new folder with these files, removed when the benchmark ends. */
export function scratch(files: Readonly<Record<string, string>> = {}): string {
  const root = mkdtempSync(join(base, 'scratch-'))
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true })
    writeFileSync(join(root, name), text)
  }
  return root
}
