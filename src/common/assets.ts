import { readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

// `src`, or in the bundle `dist`.
const root = (): string => dirname(dirname(fileURLToPath(import.meta.url)))

/** The text of a Python or shell file that ships with us. The bundle keeps each at its path below `src`. */
export function asset(path: string): string {
  return readFileSync(join(root(), path), 'utf8')
}

/** The path of a file that a package has under its own name. ncc can't bundle WebAssembly or its loader, so `dist` has copies. */
export function packageFile(name: string, extension: string): string {
  const folder = basename(root()) === 'src' ? join('..', 'node_modules', name) : join('lib', name)
  return join(root(), folder, `${name}.${extension}`)
}
