import { createHash } from 'node:crypto'
import { readOptions } from '../../src/release/options.ts'
import { publishRelease } from '../../src/release/publish.ts'
import { clientOf } from './github.ts'

export const SHA = 'c'.repeat(40)

/** What `sha256sum` prints for these files. */
export const sumsOf = (files) =>
  Object.keys(files)
    .sort()
    .map((name) => `${createHash('sha256').update(files[name]).digest('hex')}  ${name}\n`)
    .join('')

export const withSums = (files) => ({ ...files, SHA256SUMS: sumsOf(files) })

export const optionsOf = (inputs, { workspace = '/nowhere', ref = 'refs/heads/main', isOwn = true } = {}) =>
  readOptions({ tag_name: 'v1', ...inputs }, { name: 'push', ref, sha: SHA, payload: {} }, workspace, isOwn)

export function recordingLog() {
  const [lines, warnings] = [[], []]
  return { lines, warnings, info: (text) => lines.push(text), warning: (text) => warnings.push(text) }
}

/** Publishes every file of a workspace as `v1`, in this process and with no waits. */
export async function publish(github, workspace, inputs = {}, api = clientOf(github).api) {
  const log = recordingLog()
  const clock = {
    now: () => 0,
    after(_seconds, action) {
      const timer = setImmediate(action)
      return () => clearImmediate(timer)
    },
  }
  const options = optionsOf({ files: '**', ...inputs }, { workspace })
  return { ...(await publishRelease(options, { api, clock, log })), log }
}

/** The requests that change something. */
export const writesTo = (github) => github.calls().filter((call) => !call.startsWith('GET'))
