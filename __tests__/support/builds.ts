// Jobs that build images, with each builder.
import { execFileSync, spawnSync } from 'node:child_process'
import { dirname } from 'node:path'
import { onTestFinished } from 'vitest'
import { uniqueName } from './containers.ts'
import { PODMAN, testWith } from './needs.ts'
import { runTests } from './runner.ts'

export const BUILDERS = [
  { builder: "Docker's legacy builder", test: testWith('engine'), engine: 'docker', env: { DOCKER_BUILDKIT: '0' } },
  {
    builder: 'Podman',
    test: testWith('podman'),
    engine: PODMAN,
    inputs: { runtime: 'podman' },
    env: { PATH: `${dirname(PODMAN)}:${process.env.PATH}` },
  },
]

/** A repository of its own on one runner. `tags()` lists the images that its builds have left, which go with the test. */
export function repositoryWith({ engine, inputs: base = {}, env }) {
  const GITHUB_REPOSITORY = `acme/${uniqueName()}`
  const keys = new Set<string>()
  const ask = (...args) => execFileSync(engine, args, { encoding: 'utf8', stdio: 'pipe' }).split('\n').filter(Boolean)
  const tags = () =>
    ask('images', '--format', '{{.Repository}}:{{.Tag}}').filter((tag) => [...keys].some((key) => tag.includes(key)))
  onTestFinished(() => void spawnSync(engine, ['rmi', ...tags()]))
  return {
    tags,
    ask,
    async run(files, inputs, more = {}) {
      const run = await runTests(files, { ...base, ...inputs }, { env: { ...env, GITHUB_REPOSITORY, ...more } })
      for (const [key] of run.log.matchAll(/accel-test-build:[0-9a-f]{12}/g)) keys.add(key)
      return run
    },
  }
}
