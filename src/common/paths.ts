import { existsSync, statSync } from 'node:fs'
import { isAbsolute, relative } from 'node:path'

/** A folder is inside itself. */
export function isInside(path: string, folder: string): boolean {
  const rest = relative(folder, path)
  return rest !== '..' && !rest.startsWith('../') && !isAbsolute(rest)
}

// Not statSync alone, which throws for a path that leads through a file.
export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory()
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile()
}
