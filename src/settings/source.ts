import { existsSync, readdirSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { distance } from 'fastest-levenshtein'
import { UserError } from '../common/errors.ts'
import { isInside } from '../common/paths.ts'
import { readTextFile } from './text-file.ts'
import { type Origin, parseYaml, YAML_LIMITS, type Yaml } from './yaml.ts'

export const SETTINGS_FILES = ['.github/accel-test.yml', '.github/accel-test.yaml'] as const

export interface Source extends Origin {
  yaml: Yaml
}

export function hasSettingsFile(folder: string): boolean {
  return SETTINGS_FILES.some((file) => existsSync(join(folder, file)))
}

/** A file that was surely meant as the settings. Passing over it would test with the built-in ones. */
function nearMiss(workspace: string): string | undefined {
  for (const folder of ['.github', '.']) {
    const names = existsSync(join(workspace, folder)) ? readdirSync(join(workspace, folder)) : []
    const miss = names.find((name) => {
      const [, stem] = /^\.?(.*?)(\.(ya?ml|ymal|yam|jsonc?|toml))+(\.txt)?$/.exec(name.toLowerCase()) ?? []
      return stem !== undefined && distance(stem.replace(/[-_. ]|action|config/g, ''), 'acceltest') <= 2
    })
    if (miss) return join(folder, miss)
  }
  return undefined
}

/** Reads a YAML file of the user's, by a path relative to `folder`. */
export function yamlFile(folder: string, typed: string): Source {
  const path = resolve(folder, typed)
  const file = isInside(path, folder) ? relative(folder, path) : path
  const origin = { label: file, file }
  return { ...origin, yaml: parseYaml(readTextFile(path, file, YAML_LIMITS.bytes), origin) }
}

/** Otherwise it is a path. */
export const isInlineConfig = (config: string): boolean => /\n|:(\s|$)|^\{/.test(config.trim())

/** The settings that `config` names or holds, else the workspace's file, else nothing. */
export function findSettings(workspace: string, config: string | undefined): Source | undefined {
  const typed = config?.trim()
  if (typed && isInlineConfig(typed)) {
    const label = 'the config input'
    return { label, yaml: parseYaml(config ?? '', { label: 'The input config' }) }
  }
  if (typed) {
    if (existsSync(resolve(workspace, typed))) return yamlFile(workspace, typed)
    throw new UserError(
      'missing-path',
      `The settings file ${typed} does not exist. Check config, and that the repository is checked out first.`,
    )
  }
  const [file, twin] = SETTINGS_FILES.filter((name) => existsSync(join(workspace, name)))
  if (twin) throw new UserError('bad-settings', `Both ${file} and ${twin} exist. Keep one.`, { file: twin })
  if (file) return yamlFile(workspace, file)
  const miss = nearMiss(workspace)
  if (miss)
    throw new UserError(
      'bad-settings',
      `${miss} looks like the settings file, but is not read. Rename it to ${SETTINGS_FILES[0]}, or name it in config.`,
      { file: miss },
    )
  return undefined
}
