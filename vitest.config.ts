import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

// With fewer than four cores, CI would pass 15 minutes. `npm test` by itself always runs these too.
const LONG = [
  'e2e/{act-containers,build-cache,install,launchers,leftovers,notebooks,pull,real-suite,reuse-places,reuse-workflow,store}',
  'examples/{accelerate,maxtext,optax,safe-synthesizer,slurm,tensorrt-llm}',
]
const isShort = !!process.env.ACCEL_RIG_REQUIRED && availableParallelism() < 4

export default defineConfig({
  test: {
    include: ['__tests__/**/*.test.ts'],
    exclude: isShort ? LONG.map((name) => `__tests__/${name}.test.ts`) : [],
    // Most of the time goes to waiting for other processes.
    maxWorkers: availableParallelism() + 2,
    unstubEnvs: true,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    reporters: ['default', './__tests__/support/closing-line.ts'],
    expect: { requireAssertions: true },
  },
})
