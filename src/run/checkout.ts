import { getExecOutput } from '@actions/exec'

/** The commit that is checked out, where there is one. */
export async function checkedOutCommit(workspace: string): Promise<string | null> {
  try {
    // In a `container:` job the checkout belongs to another user.
    const args = ['-c', 'safe.directory=*', 'rev-parse', '--verify', '--quiet', 'HEAD']
    return (await getExecOutput('git', args, { cwd: workspace, silent: true })).stdout.trim()
  } catch {
    return null
  }
}
