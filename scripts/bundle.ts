// Builds `dist` from nothing: one ncc bundle, a stub for each entrypoint, and the Python and shell files.
import { execFileSync } from 'node:child_process'
import { cpSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { globSync } from 'tinyglobby'

const STUBS = { 'index.js': 'root', 'post.js': 'post', 'cli.js': 'cli', 'detect-changes.js': 'detect-changes' }

rmSync('dist', { recursive: true, force: true })
const ncc = ['node_modules/@vercel/ncc/dist/ncc/cli.js', 'build', 'src/index.ts']
execFileSync(process.execPath, [...ncc, '--out', 'dist/lib', '--license', 'licenses.txt', '--no-cache', '--quiet'], {
  stdio: 'inherit',
})
for (const file of globSync('**/*.{py,sh}', { cwd: 'src' })) cpSync(join('src', file), join('dist', file))
for (const [file, name] of Object.entries(STUBS)) {
  const isCli = name === 'cli'
  const stub = `${isCli ? '#!/usr/bin/env node\n' : ''}import { start } from './lib/index.js'\nawait start('${name}')\n`
  writeFileSync(join('dist', file), stub, { mode: isCli ? 0o755 : 0o644 })
}
