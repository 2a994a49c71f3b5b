import { createWriteStream, lstatSync, mkdirSync, openSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'

/** A results folder inside the workspace is open to the tests, so a link found on the way is removed, never followed. */
function makeFolder(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(path)
  mkdirSync(path, { recursive: true })
}

/** One name with any of these characters would fail the upload of the whole artifact. A zip or a glob would lose the others. */
export function uploadable(name: string): string {
  return name.replace(/["*:<>?|\\\r\n\u2028\u2029]|(?<=^|\/)\.(?=\.{2,}(\/|$))/g, (character) =>
    Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&'),
  )
}

function partsOf(name: string): string[] {
  return uploadable(name)
    .split('/')
    .filter((part) => !/^\.{0,2}$/.test(part))
}

/** Whether a file of that name would replace nothing, and has no file where it needs a folder. */
export function isFreeName(filesFolder: string, name: string): boolean {
  let path = filesFolder
  for (const part of ['', ...partsOf(name)]) {
    path = join(path, part)
    const stats = lstatSync(path, { throwIfNoEntry: false })
    if (!stats || stats.isSymbolicLink()) return true
    if (!stats.isDirectory()) return false
  }
  return false
}

/** Writes a regular file of our own below the results' `files/`, and nowhere else, whatever `name` holds. */
export async function writeKept(
  filesFolder: string,
  name: string,
  content: AsyncIterable<Buffer | string>,
  { mode = 0o644, signal }: { mode?: number; signal?: AbortSignal } = {},
): Promise<void> {
  let path = filesFolder
  for (const part of partsOf(name)) {
    makeFolder(path)
    path = join(path, part)
  }
  rmSync(path, { force: true })
  const fd = openSync(path, 'wx', mode & 0o100 ? 0o755 : 0o644)
  try {
    await pipeline(content, createWriteStream(path, { fd }), { signal })
  } catch (error) {
    // Half a package would be published like a whole one.
    rmSync(path, { force: true })
    throw error
  }
}
