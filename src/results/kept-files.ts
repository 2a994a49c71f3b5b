import { createWriteStream, lstatSync, mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'

/** A results folder inside the workspace is open to the tests, so a link found on the way is removed, never followed. */
function makeFolder(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(path)
  mkdirSync(path, { recursive: true })
}

/** Writes a regular file of our own below the results' `files/`, and nowhere else, whatever `name` holds. */
export async function writeKept(
  filesFolder: string,
  name: string,
  content: AsyncIterable<Buffer | string>,
  { mode = 0o644, signal }: { mode?: number; signal?: AbortSignal } = {},
): Promise<void> {
  let path = filesFolder
  for (const part of name.split('/').filter((part) => !/^\.{0,2}$/.test(part))) {
    makeFolder(path)
    path = join(path, part)
  }
  rmSync(path, { force: true })
  await pipeline(content, createWriteStream(path, { flags: 'wx', mode: mode & 0o100 ? 0o755 : 0o644 }), { signal })
}
