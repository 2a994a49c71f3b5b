import { execFileSync } from 'node:child_process'

const STATUSES = { A: 'added', D: 'removed', M: 'modified', R: 'renamed', T: 'changed' }

/** What the API lists for `base...head`, worked out from a real repository. */
export function fileEntries(origin, base, head) {
  const args = ['diff', '--raw', '-z', '--find-renames', '--no-abbrev', `${base}...${head}`, '--']
  const fields = execFileSync('git', args, { cwd: origin, encoding: 'utf8', maxBuffer: 2 ** 28 }).split('\0')
  const entries = []
  for (let at = 0; at < fields.length - 1; ) {
    const [oldMode, newMode, oldId, newId, [letter]] = fields[at++].split(' ')
    const previous = letter === 'R' ? { previous_filename: fields[at++] } : {}
    const links = [
      ...(oldMode === ':160000' ? [`-Subproject commit ${oldId}`] : []),
      ...(newMode === '160000' ? [`+Subproject commit ${newId}`] : []),
    ]
    const patch = ['@@ -1 +1 @@', ...(links.length > 0 ? links : ['-old', '+new'])].join('\n')
    entries.push({ filename: fields[at++], status: STATUSES[letter], ...previous, patch })
  }
  return entries
}
