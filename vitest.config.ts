import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { engineVersionDefine } from './scripts/engine-version.ts';

export default defineConfig({
  define: engineVersionDefine(),
  resolve: { tsconfigPaths: true },
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Vitest would leave one core idle, and the service's tests spend much of their time waiting.
    maxWorkers: availableParallelism(),
  },
});
