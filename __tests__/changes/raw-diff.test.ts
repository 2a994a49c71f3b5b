import { expect, test } from 'vitest'
import { RawDiff } from '../../src/changes/raw-diff.ts'

const OUTPUT = Buffer.from(
  [
    ...[':000000 100644 0000 1111 A', ':R100', ':100644 100644 1111 2222 R087', 'old', 'né😀'],
    ...[':160000 000000 1111 0000 D', 'sub', ':100644 120000 1111 2222 T', 'link', ':000000 100644 0 0 U', 'both', ''],
  ].join('\0'),
)

test("git's output may break anywhere", () => {
  for (let size = 1; size <= OUTPUT.length; size++) {
    const diff = new RawDiff()
    for (let at = 0; at < OUTPUT.length; at += size) diff.add(OUTPUT.subarray(at, at + size))
    expect(diff.changes).toEqual([
      { path: ':R100', type: 'added', isSubmodule: false },
      { path: 'old', type: 'deleted', isSubmodule: false },
      { path: 'né😀', type: 'added', origin: 'renamed', isSubmodule: false },
      { path: 'sub', type: 'deleted', isSubmodule: true },
      { path: 'link', type: 'modified', isSubmodule: false },
      { path: 'both', type: 'unmerged', isSubmodule: false },
    ])
  }
})
