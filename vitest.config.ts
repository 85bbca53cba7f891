import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BUNDLED_ENGINE, bundledEngine } from './scripts/engine-for-tests.ts';
import { engineVersionDefine } from './scripts/engine-version.ts';

const ALL = 'test/**/*.test.ts';

/** They start services or a browser, or fight for long. `npm test` keeps one of the service and one of the dashboard. */
const SLOW = [
  'test/operations/*.test.ts',
  'test/service/!(simulations).test.ts',
  'test/dashboard/!(figures|shell).test.ts',
  'test/editor/{folder,formulas,pages,refs,routes,teamwork}.test.ts',
  'test/levels/service.test.ts',
  'test/studies/own-game.test.ts',
  'test/suites/{runs,schedules}.test.ts',
  'test/cli/{search,server,tutorial}.test.ts',
  'test/catalog/fight-limits.test.ts',
  'test/game/{examples,kits,large-pack}.test.ts',
];

export default defineConfig(({ mode }) => ({
  plugins: [bundledEngine()],
  define: engineVersionDefine(),
  resolve: { tsconfigPaths: true },
  test: {
    include: mode === 'slow' ? SLOW : [ALL],
    exclude: mode === 'quick' ? SLOW : [],
    server: { deps: { external: [BUNDLED_ENGINE] } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Vitest would leave one core idle, and the service's tests spend much of their time waiting.
    maxWorkers: availableParallelism(),
  },
}));
