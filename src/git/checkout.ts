import { resolve } from 'node:path'
import { isFolder, isInside } from '../common/paths.ts'
import { Git } from './git.ts'

// In a `container:` job the checkout belongs to another user.
const gitIn = (cwd: string): Git => new Git({ cwd, env: process.env as Record<string, string>, isTrusted: true })
const headOf = async (cwd: string): Promise<string | null> => (await gitIn(cwd).commitOf('HEAD')) ?? null

export async function defaultBranchOf(cwd: string): Promise<string | undefined> {
  const git = gitIn(cwd)
  const remote = await git.ask('symbolic-ref', '--short', 'refs/remotes/origin/HEAD')
  if (remote) return remote.replace(/^origin\//, '')
  for (const name of ['main', 'master']) if (await git.commitOf(`refs/heads/${name}`)) return name
  return undefined
}

/** The commit that is checked out, where there is one. A checkout with a `path` is found by the working directory. */
export async function checkedOutCommit(workspace: string, workingDirectory = '.'): Promise<string | null> {
  const cwd = resolve(workspace, workingDirectory)
  return (
    (await headOf(workspace)) ?? (cwd !== workspace && isInside(cwd, workspace) && isFolder(cwd) ? headOf(cwd) : null)
  )
}
