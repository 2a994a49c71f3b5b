// Builds `dist` from nothing: one ncc bundle, a stub for each entrypoint, and the Python and shell files.
import { cpSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { globSync } from 'tinyglobby'
import { messageOf } from '../src/common/errors.ts'
import { bundleCode } from './bundle/code.ts'

// The root action's stub is index.js. Every other is named after its entrypoint.
const ENTRYPOINTS = ['root', 'post', 'cli', ...globSync('*/action.yml').map(dirname)]

rmSync('dist', { recursive: true, force: true })
await bundleCode().catch((error) => {
  // Left uncaught, a type error would come after megabytes of ncc's own source.
  console.error(messageOf(error))
  process.exit(1)
})
for (const file of globSync('**/*.{py,sh}', { cwd: 'src' })) cpSync(join('src', file), join('dist', file))
// What `accel-test init` writes is the example that the tests run.
cpSync('examples/workflow/.github/workflows/accel-test.yml', 'dist/cli/init/workflow.yml')
for (const name of ENTRYPOINTS) {
  const isCli = name === 'cli'
  const stub = `${isCli ? '#!/usr/bin/env node\n' : ''}import { start } from './lib/index.js'\nawait start('${name}')\n`
  writeFileSync(join('dist', `${name === 'root' ? 'index' : name}.js`), stub, { mode: isCli ? 0o755 : 0o644 })
}
