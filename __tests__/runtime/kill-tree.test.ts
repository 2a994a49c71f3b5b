import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { expect, onTestFinished, vi } from 'vitest'
import { asset } from '../../src/common/assets.ts'
import { startChild } from '../../src/runtime/child.ts'
import { MARK, newJobId } from '../../src/runtime/marks.ts'
import { isInArguments } from '../support/containers.ts'
import { testWith } from '../support/needs.ts'

for (const [form, command] of [
  ['shell', ['sh', '-c', asset('runtime/kill_tree.sh'), 'kill_tree']],
  ['Python', ['python3', '-c', asset('runtime/kill_tree.py')]],
]) {
  testWith('pytest')(`the ${form} form kills one mark's tree, and spares a mark that only begins alike`, async () => {
    const job = newJobId()
    const [first, tenth] = await Promise.all(
      ['1', '10'].map(async (number) => {
        const idle = `setsid env -i sh -c 'echo; read _' ${job}-${number}-idle; :`
        const child = startChild(['sh', '-c', idle], { PATH: process.env.PATH, [MARK]: `${job}.${number}.` })
        onTestFinished(() => void child.stdin.end())
        await once(child.stdout, 'data')
        return child
      }),
    )
    execFileSync(command[0], [...command.slice(1), `${job}.1.`])
    expect(await first.exited).toBe(137)
    await vi.waitUntil(() => !isInArguments(`${job}-1-idle`), { timeout: 30_000 })
    tenth.stdin.end()
    expect(await tenth.exited).toBe(0)
  })
}
