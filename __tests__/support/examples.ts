// Copies of the examples, and an engine that runs them without their images and hardware.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { quote } from 'shlex'
import { programPath } from './containers.ts'
import { folder, ROOT } from './files.ts'
import { IMAGE } from './needs.ts'

export const standIn = (name) => join(ROOT, '__tests__/fixtures/actions', name)

/** A copy of an example. `edits` has a `[text, replacement]` for each path. */
export function example(name, edits = {}) {
  const copy = folder()
  cpSync(join(ROOT, 'examples', name), copy, { recursive: true })
  for (const [path, [text, replacement]] of Object.entries(edits)) {
    const content = readFileSync(join(copy, path), 'utf8')
    if (!content.includes(text)) throw new Error(`${path} no longer has ${text}`)
    writeFileSync(join(copy, path), content.replace(text, replacement))
  }
  return copy
}

/**
 * A `docker` for PATH, in front of the real one. It never pulls, and leaves out the options that hand over hardware.
 * Each of `images` is the test image with further options. `creations()` has the arguments as they were asked for.
 */
export function engineWith(images: Record<string, string[]>) {
  const calls = folder()
  const cases = Object.entries(images).map(
    ([name, options]) =>
      `${quote(name)}) [ "$verb" != create ] || args+=(${options.map(quote).join(' ')}); args+=(${IMAGE}) ;;`,
  )
  const bin = folder({
    docker: `#!/bin/bash
      verb=$1 args=()
      case $verb in
        pull) echo "not found: $*" >&2; exit 1 ;;
        create) echo "$*" > ${calls}/$$ ;;
        image) ;;
        *) exec ${programPath('docker')} "$@" ;;
      esac
      while [ $# -gt 0 ]; do
        case $1 in
          --gpus | --ipc) shift ;;
          --privileged | --runtime=nvidia) ;;
          ${cases.join('\n')}
          *) args+=("$1") ;;
        esac
        shift
      done
      exec ${programPath('docker')} "\${args[@]}"`,
  })
  return { bin, creations: () => readdirSync(calls).map((name) => readFileSync(join(calls, name), 'utf8').trim()) }
}

export const mounted = (...volumes) => volumes.flatMap((volume) => ['--volume', volume])

/** The `result.json` of each of a run's artifacts. */
export const resultsOf = ({ artifacts }) =>
  readdirSync(artifacts).map((name) => JSON.parse(readFileSync(join(artifacts, name, 'result.json'), 'utf8')))
