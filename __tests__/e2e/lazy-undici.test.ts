import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { connect } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { globSync } from 'tinyglobby'
import { expect, onTestFinished, test } from 'vitest'
import { ROOT } from '../support/files.ts'

const undici = createRequire(import.meta.url)(join(ROOT, 'dist/lib/undici.cjs'))

test("the bundle's stand-in for undici has all that the toolkit takes from it", () => {
  const toolkit = globSync('node_modules/@actions/**/lib/**/*.js', { cwd: ROOT, absolute: true })
  const uses = toolkit.flatMap((file) => [
    ...readFileSync(file, 'utf8').matchAll(/import (.+) from 'undici'|undici_1\.(\w+)/g),
  ])
  const names = uses.flatMap(([, imported, required]) => (imported ?? required).match(/[\w*]+/g))
  expect(new Set(names)).toEqual(new Set(Object.keys(undici)))
})

test('it fetches through a proxy', async () => {
  const server = createServer((_, response) => response.end('hello'))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address()
  const tunnels = []
  server.on('connect', (request, client) => {
    tunnels.push(request.url)
    client.write('HTTP/1.1 200 OK\r\n\r\n')
    pipeline(client, connect(port, '127.0.0.1'), client, () => undefined)
  })
  const url = `http://127.0.0.1:${port}`
  const dispatcher = new undici.ProxyAgent({ uri: url })
  onTestFinished(() => dispatcher.destroy().then(() => void server.close()))
  expect(await (await undici.fetch(url, { dispatcher })).text()).toBe('hello')
  expect(tunnels).toEqual([`127.0.0.1:${port}`])
})
