import type { ChangeType } from '../settings/filters.ts'
import type { Change } from './change.ts'

const SUBMODULE_MODE = '160000'
const TYPES: Record<string, ChangeType> = { A: 'added', D: 'deleted', U: 'unmerged' }

/** Reads git's `--raw -z`, in which no name is quoted, piece by piece while git still writes. */
export class RawDiff {
  readonly changes: Change[] = []
  #rest = ''

  add(piece: string): void {
    const text = this.#rest + piece
    let start = 0
    for (;;) {
      // `:<old mode> <new mode> <old id> <new id> <letter>`, and for a rename a score and two names.
      const header = text.indexOf('\0', start)
      const first = header < 0 ? -1 : text.indexOf('\0', header + 1)
      const isRename = text.charAt(header - 4) === 'R'
      const end = isRename && first >= 0 ? text.indexOf('\0', first + 1) : first
      if (end < 0) break
      const isSubmodule = text.startsWith(SUBMODULE_MODE, start + 1) || text.startsWith(SUBMODULE_MODE, start + 8)
      const type = isRename ? 'deleted' : (TYPES[text.charAt(header - 1)] ?? 'modified')
      this.changes.push({ path: text.slice(header + 1, first), type, isSubmodule })
      if (isRename)
        this.changes.push({ path: text.slice(first + 1, end), type: 'added', origin: 'renamed', isSubmodule })
      start = end + 1
    }
    this.#rest = text.slice(start)
  }
}
