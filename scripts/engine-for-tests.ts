import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'rolldown';
import type { Plugin } from 'vitest/config';
import { engineVersionDefine } from './engine-version.ts';

/** Those that touch no file, and import only each other. */
const LIBRARIES = [
  'model',
  'combat',
  'mechanics',
  'sheets',
  'catalog',
  'compiler',
  'statistics',
  'contracts',
  'wording',
  'simulation',
  'studies',
];
const ENTRIES = Object.fromEntries(LIBRARIES.map((name) => [name, resolve(`libs/${name}/src/index.ts`)]));

/** Not under `node_modules`, whose frames Vitest leaves out of a stack. */
const FOLDER = '.test-builds';
export const BUNDLED_ENGINE = /[\\/]\.test-builds[\\/]/;

/** Each run has a folder of its own, so that two can go at once. */
async function bundle(): Promise<string> {
  mkdirSync(FOLDER, { recursive: true });
  const dir = mkdtempSync(resolve(FOLDER, 'engine-'));
  process.once('exit', () => rmSync(dir, { recursive: true }));
  await build({
    input: ENTRIES,
    platform: 'node',
    tsconfig: 'tsconfig.json',
    external: /^(?!@quintain\/)(node:[\w/]+|[\w@][\w./-]*)$/,
    transform: { define: engineVersionDefine() },
    output: { dir, sourcemap: true },
  });
  return dir;
}

/**
 * Gives tests the engine as a bundle, which halves their time: Vitest would load hundreds of files for each test file,
 * and put a getter in every call between them. A watching run takes the source, so that it sees edits.
 */
export function bundledEngine(): Plugin {
  let isWatching = false;
  let folder: Promise<string> | undefined;
  return {
    name: 'bundled-engine',
    enforce: 'pre',
    configureVitest: ({ vitest }) => void (isWatching = vitest.config.watch),
    async resolveId(id) {
      const name = LIBRARIES.find((library) => id === `@quintain/${library}` || id === ENTRIES[library]);
      if (isWatching || name === undefined) return null;
      return resolve(await (folder ??= bundle()), `${name}.js`);
    },
  };
}
