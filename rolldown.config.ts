import { isBuiltin } from 'node:module';
import { basename } from 'node:path';
import { defineConfig, type InputOptions } from 'rolldown';
import { globSync } from 'tinyglobby';
import manifest from './package.json' with { type: 'json' };
import { dashboardBundle } from './scripts/dashboard-bundle.ts';
import { engineVersionDefine } from './scripts/engine-version.ts';
import { generatePrismaClient } from './scripts/prisma-client.ts';
import { startUpChunks } from './scripts/start-up-chunks.ts';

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
const input: InputOptions = {
  input: { quintain: 'apps/cli/src/main.ts', ...Object.fromEntries(threads) },
  platform: 'node',
  tsconfig: 'tsconfig.json',
  external: (id) => isBuiltin(id) || EXTERNAL.some((name) => `${id}/`.startsWith(`${name}/`)),
  // So that an import from a library's index loads only the files that it needs.
  treeshake: {
    moduleSideEffects: [
      {
        test: /libs[\\/](catalog|compiler|contracts|runtime|sheets|studies|wording)[\\/]/,
        sideEffects: false,
      },
    ],
  },
  transform: { define: engineVersionDefine() },
  preserveEntrySignatures: 'allow-extension',
};
const command = defineConfig({
  ...input,
  output: { dir: 'dist', cleanDir: true, sourcemap: true, codeSplitting: await startUpChunks(input) },
});

// In this order, because the first empties dist/.
export default [command, dashboardBundle];
