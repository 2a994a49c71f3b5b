import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'

/** Gives `work` an empty folder below `temp`, and removes it afterwards. */
export async function withScratch<T>(temp: string, work: (folder: string) => Promise<T>): Promise<T> {
  mkdirSync(temp, { recursive: true })
  const folder = mkdtempSync(join(temp, 'scratch-'))
  try {
    return await work(folder)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
