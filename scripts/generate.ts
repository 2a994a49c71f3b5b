// Writes the files that are made from the declaration of the settings and from each `action.yml`.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { globSync } from 'tinyglobby'
import { stringify } from 'yaml'
import { commandsReference } from './generate/commands.ts'
import { glossary } from './generate/glossary.ts'
import { entrypointReference, settingsReference } from './generate/reference.ts'
import { rootAction } from './generate/root-action.ts'
import { settingsSchema } from './generate/schema.ts'

mkdirSync('docs/reference', { recursive: true })
writeFileSync(
  'action.yml',
  `# Made by \`npm run generate\` from src/settings.\n${stringify(rootAction(), { lineWidth: 120 })}`,
)
writeFileSync('schema.json', `${JSON.stringify(settingsSchema(), null, 2)}\n`)
writeFileSync('docs/reference/settings.md', settingsReference())
writeFileSync('docs/reference/cli.md', commandsReference())
writeFileSync('docs/reference/glossary.md', glossary())
for (const folder of ['', ...globSync('*/action.yml').map(dirname)]) {
  writeFileSync(`docs/reference/${folder || 'action'}.md`, entrypointReference(folder))
}
