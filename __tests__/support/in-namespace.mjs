// Usage, in a new network namespace: in-namespace.mjs PORT SOCKET PROGRAM ARG...
// Runs the program with 127.0.0.1:PORT relayed to the Unix socket, which leads outside. Port 0 is no relay.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { pipeline } from 'node:stream'

const [port, socket, program, ...args] = process.argv.slice(2)
execFileSync('ip', ['link', 'set', 'lo', 'up'])
if (port !== '0') {
  const relay = createServer((client) => pipeline(client, connect(socket), client, () => undefined))
  await once(relay.listen(Number(port), '127.0.0.1'), 'listening')
}
const child = spawn(program, args, { stdio: 'inherit' })
process.on('SIGTERM', () => child.kill('SIGTERM'))
const [code] = await once(child, 'exit')
process.exit(code ?? 1)
