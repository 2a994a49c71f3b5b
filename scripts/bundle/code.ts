import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'

type Ncc = (entry: string, options: object) => Promise<{ code: string; assets: Record<string, { source: Buffer }> }>

const require = createRequire(import.meta.url)
const ncc: Ncc = require('@vercel/ncc')

async function build(entry: string, out: string, externals: Record<string, string> = {}): Promise<void> {
  const { code, assets } = await ncc(resolve(entry), { externals, license: 'licenses.txt', cache: false, quiet: true })
  mkdirSync(dirname(out), { recursive: true })
  writeFileSync(out, code)
  for (const [name, { source }] of Object.entries(assets)) writeFileSync(join(dirname(out), name), source)
}

/**
 * Builds `dist/lib`. @actions/core imports the HTTP client undici, whose loading would be a third of a short step's time.
 * Only calls to GitHub's API use it, so it is bundled apart and loaded by the first of them.
 */
export async function bundleCode(): Promise<void> {
  await build('src/index.ts', 'dist/lib/index.js', { undici: './undici.cjs' })
  await build('scripts/bundle/undici-parts.cjs', 'dist/lib/undici/index.cjs')
  cpSync('scripts/bundle/undici.cjs', 'dist/lib/undici.cjs')
}
