/** Every entrypoint starts here, so that one bundle serves them all and each loads only its own chunks. */
const ACTIONS = {
  root: async () => (await import('./actions/root.ts')).root,
  gate: async () => (await import('./actions/gate.ts')).gate,
  bot: async () => (await import('./actions/bot.ts')).bot,
  release: async () => (await import('./actions/release.ts')).release,
  post: async () => (await import('./actions/post.ts')).post,
  'detect-changes': async () => (await import('./actions/detect-changes.ts')).detectChanges,
}

export async function start(name: keyof typeof ACTIONS | 'cli'): Promise<void> {
  if (name === 'cli') await (await import('./cli/main.ts')).main(process.argv.slice(2))
  else {
    const [{ runStep }, entrypoint] = await Promise.all([import('./actions/step.ts'), ACTIONS[name]()])
    await runStep(entrypoint)
  }
  // Once all is written, no timer or pipe that an error left behind may keep the step alive.
  process.stdout.write('', () => process.stderr.write('', () => setTimeout(() => process.exit(), 1000).unref()))
}
