import { existsSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { UserError } from '../common/errors.ts'
import { hasSettingsFile } from '../settings/source.ts'

export function namedWorkspace(typed: string): string {
  try {
    return realpathSync(`${typed || '.'}/`)
  } catch {
    throw new UserError('missing-path', `The workspace ${typed} is not a folder. Check --workspace.`)
  }
}

/** From a project's subfolder, the built-in flavors would test the wrong thing. The search stays within the repository. */
export function nearestWorkspace(start: string, { orRoot = false } = {}): string {
  for (let folder = start; ; folder = dirname(folder)) {
    if (hasSettingsFile(folder)) return folder
    if (existsSync(join(folder, '.git'))) return orRoot ? folder : start
    if (folder === dirname(folder)) return start
  }
}
