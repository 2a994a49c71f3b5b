import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'

/** Names the run that is writing to a results folder. */
const LOCK = '.accel-test-running'

/** A run on another machine can't be asked, and counts as alive. */
function isAlive(owner: string): boolean {
  const [pid, machine] = owner.split('@')
  try {
    return machine !== hostname() || process.kill(Number(pid), 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

/** Takes a folder for this run, unless a run that is still alive has it. */
export function claim(folder: string): boolean {
  mkdirSync(folder, { recursive: true })
  const [path, owner] = [join(folder, LOCK), `${process.pid}@${hostname()}`]
  try {
    writeFileSync(path, owner, { flag: 'wx' })
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') {
      rmSync(path, { force: true })
      throw error
    }
    const holder = readFileSync(path, 'utf8')
    if (holder !== owner && isAlive(holder)) return false
    writeFileSync(path, owner)
  }
  return true
}

export function unclaim(folder: string): void {
  rmSync(join(folder, LOCK), { force: true })
}
