import { isBuiltin } from 'node:module';
import { basename } from 'node:path';
import { defineConfig } from 'rolldown';
import { globSync } from 'tinyglobby';
import manifest from './package.json' with { type: 'json' };
import { dashboardBundle } from './scripts/dashboard-bundle.ts';
import { engineVersionDefine } from './scripts/engine-version.ts';
import { generatePrismaClient } from './scripts/prisma-client.ts';

generatePrismaClient();

/** A `NAME.thread.ts` is the root of a worker thread, found at run time as `#dist/NAME.thread.js`. */
const threads = globSync('{apps,libs}/*/src/**/*.thread.ts').map((file) => [basename(file, '.ts'), file]);

/** What the command and each fight thread load as they start. Node takes longer to find a file than to run it. */
const BUNDLED = new Set([
  'commander',
  'cron-parser',
  'csv-parse',
  'csv-stringify',
  'env-paths',
  'fastest-levenshtein',
  'hucre',
  'js-yaml',
  'jsep',
  'jstat',
  'lru-cache',
  'safe-stable-stringify',
  'shlex',
  'string-width',
  'zod',
]);
const EXTERNAL = Object.keys(manifest.dependencies).filter((name) => !BUNDLED.has(name));

// Bundling starts the command sooner, and lets V8 fold the constants that the resolver's files share.
const command = defineConfig({
  input: { quintain: 'apps/cli/src/main.ts', ...Object.fromEntries(threads) },
  platform: 'node',
  tsconfig: 'tsconfig.json',
  external: (id) => isBuiltin(id) || EXTERNAL.some((name) => `${id}/`.startsWith(`${name}/`)),
  // So that a thread that only fights does not load the catalog's parsers.
  treeshake: { moduleSideEffects: [{ test: /libs[\\/](catalog|compiler|sheets)[\\/]/, sideEffects: false }] },
  transform: { define: engineVersionDefine() },
  output: { dir: 'dist', cleanDir: true, sourcemap: true },
});

// In this order, because the first empties dist/.
export default [command, dashboardBundle];
