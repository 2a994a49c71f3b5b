import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'

export const ROOT = dirname(dirname(dirname(fileURLToPath(import.meta.url))))

/** Removes the indentation that a template literal takes from the test around it. */
export function dedent(text) {
  if (!text.startsWith('\n')) return text
  const indent = /^\n+( *)/.exec(text)[1]
  return text
    .slice(1)
    .replace(new RegExp(`^${indent}`, 'gm'), '')
    .replace(/ +$/, '')
}

/** Writes files by their paths. Text is dedented, and a file that starts with `#!` or as ELF is executable. */
export function write(root, files) {
  for (const [name, content] of Object.entries(files)) {
    const data = typeof content === 'string' ? dedent(content) : content
    mkdirSync(dirname(join(root, name)), { recursive: true })
    writeFileSync(join(root, name), data, { mode: /^(#!|.ELF)/.test(String(data.slice(0, 4))) ? 0o755 : 0o644 })
  }
  return root
}

/** A new folder with these files, removed when the test ends. */
export function folder(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'spec-')))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  return write(root, files)
}

export function git(cwd, ...args) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', '-c', 'init.defaultBranch=main']
  return execFileSync('git', [...identity, '-c', 'commit.gpgsign=false', ...args], {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim()
}

/** Writes the files and commits everything, making the repository if need be. Returns the commit. */
export function commit(root, files = {}, message = 'change') {
  write(root, files)
  git(root, 'init', '--quiet')
  git(root, 'add', '--all')
  git(root, 'commit', '--quiet', '--allow-empty', '--message', message)
  return git(root, 'rev-parse', 'HEAD')
}
