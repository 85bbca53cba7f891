import { basename } from 'node:path';
import { defineConfig } from 'rolldown';
import { globSync } from 'tinyglobby';
import { dashboardBundle } from './scripts/dashboard-bundle.ts';
import { engineVersionDefine } from './scripts/engine-version.ts';
import { generatePrismaClient } from './scripts/prisma-client.ts';

generatePrismaClient();

/** A `NAME.thread.ts` is the root of a worker thread, found at run time as `#dist/NAME.thread.js`. */
const threads = globSync('{apps,libs}/*/src/**/*.thread.ts').map((file) => [basename(file, '.ts'), file]);

// Bundling starts the command sooner, and lets V8 fold the constants that the resolver's files share.
const command = defineConfig({
  input: { quintain: 'apps/cli/src/main.ts', ...Object.fromEntries(threads) },
  platform: 'node',
  tsconfig: 'tsconfig.json',
  external: /^(?!@quintain\/|apps\/|libs\/|@oxc-project\/|[A-Za-z]:[\\/])[@\w]/,
  transform: { define: engineVersionDefine() },
  output: { dir: 'dist', cleanDir: true, sourcemap: true },
});

// In this order, because the first empties dist/.
export default [command, dashboardBundle];
