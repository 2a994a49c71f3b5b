// What goes wrong with a runner.
import { execFileSync } from 'node:child_process'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { engineSocket } from './containers.ts'
import { folder } from './files.ts'

/** A proxy before the engine's socket. `cut` closes its open connections, and new ones still work. */
export async function engineProxy() {
  const path = join(folder(), 'engine.sock')
  const open = new Set()
  const server = createServer({ allowHalfOpen: true }, (client) => {
    const engine = connect({ path: engineSocket(), allowHalfOpen: true })
    for (const [from, to] of [
      [client, engine],
      [engine, client],
    ]) {
      open.add(from)
      from.on('error', () => to.destroy()).pipe(to)
    }
  })
  await new Promise((resolve) => server.listen(path, resolve))
  const cut = () => {
    for (const socket of open) socket.destroy()
  }
  onTestFinished(() => {
    server.close()
    cut()
  })
  return { env: { DOCKER_HOST: `unix://${path}` }, cut }
}

/** A disk of 4 MiB. */
export function smallDisk() {
  const path = folder()
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=4m', 'tmpfs', path])
  onTestFinished(() => void execFileSync('umount', ['--lazy', path]))
  return path
}

export const filling = (disk) => `cat /dev/zero >${disk}/ballast || true`
