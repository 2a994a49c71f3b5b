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
  if (name === 'cli') return (await import('./cli/main.ts')).main(process.argv.slice(2))
  const [{ runStep }, entrypoint] = await Promise.all([import('./actions/step.ts'), ACTIONS[name]()])
  return runStep(entrypoint)
}
