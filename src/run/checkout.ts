import { resolve } from 'node:path'
import { getExecOutput } from '@actions/exec'
import { isFolder, isInside } from '../ports/paths.ts'

async function headOf(cwd: string): Promise<string | null> {
  try {
    // In a `container:` job the checkout belongs to another user.
    const args = ['-c', 'safe.directory=*', 'rev-parse', '--verify', '--quiet', 'HEAD']
    return (await getExecOutput('git', args, { cwd, silent: true })).stdout.trim()
  } catch {
    return null
  }
}

/** The commit that is checked out, where there is one. A checkout with a `path` is found by the working directory. */
export async function checkedOutCommit(workspace: string, workingDirectory = '.'): Promise<string | null> {
  const cwd = resolve(workspace, workingDirectory)
  return (
    (await headOf(workspace)) ?? (cwd !== workspace && isInside(cwd, workspace) && isFolder(cwd) ? headOf(cwd) : null)
  )
}
