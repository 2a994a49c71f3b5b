import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['__tests__/**/*.test.ts'],
    // Most of the time goes to waiting for other processes.
    maxWorkers: availableParallelism() + 2,
    unstubEnvs: true,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    reporters: ['default', './__tests__/support/closing-line.ts'],
    expect: { requireAssertions: true },
  },
})
