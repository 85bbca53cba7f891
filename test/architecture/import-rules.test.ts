import { spawnSync } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../cli/quintain';

/** Runs one of the project's checkers, with the project's settings, on a tree of these files. */
function check(tool, args, files) {
  const cwd = folderWith(files);
  for (const name of ['.dependency-cruiser.cjs', '.oxlintrc.json', 'tsconfig.json'])
    cpSync(name, join(cwd, name));
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  const ran = spawnSync(resolve('node_modules/.bin', tool), args, { cwd, encoding: 'utf8' });
  return { status: ran.status, output: ran.stdout + ran.stderr };
}

test('each import rule names the file that breaks it', () => {
  const { status, output } = check('depcruise', ['apps', 'libs'], {
    'libs/model/src/index.ts': 'export type Id = string;',
    'libs/model/src/inner.ts': 'export {};',
    'libs/catalog/src/index.ts': "import '@quintain/model'; import 'js-yaml';",
    'libs/extra/src/index.ts': 'export {};',
    'libs/combat/src/upward.ts': "import '@quintain/catalog';",
    'libs/combat/src/files.ts': "import 'node:fs';",
    'libs/combat/src/deep.ts': "import '../../model/src/inner';",
    'libs/combat/src/hen.ts': "import './egg';",
    'libs/combat/src/egg.ts': "import './hen';",
    'libs/studies/src/jobs.ts': "import 'bullmq';",
    'libs/statistics/src/games.ts': "import type { Id } from '@quintain/model'; export type Build = Id;",
    'libs/store/src/app.ts': "import '../../../apps/api/src/main';",
    'apps/api/src/main.ts': "import '@quintain/extra'; import './absent';",
    'apps/worker/src/main.ts': "import '../../api/src/main';",
    'apps/cli/src/main.ts': "import '../../api/src/main';",
    'apps/cli/src/hen.ts': "export type Hen = 1; await import('./egg');",
    'apps/cli/src/egg.ts': "import type { Hen } from './hen'; export type Egg = Hen;",
    'apps/dashboard/src/main.ts': "import '@quintain/catalog';",
  });
  const broken = [...output.matchAll(/error ([\w-]+): (\S+)/g)].map(([, rule, file]) => `${rule} ${file}`);
  expect(broken.toSorted()).toEqual([
    'combat-imports libs/combat/src/upward.ts',
    'dashboard-imports apps/dashboard/src/main.ts',
    'enter-by-the-index libs/combat/src/deep.ts',
    'libraries-know-no-app libs/store/src/app.ts',
    'no-cycle-at-run-time libs/combat/src/egg.ts',
    'no-cycle-in-the-command apps/cli/src/egg.ts',
    'only-the-command-joins-apps apps/worker/src/main.ts',
    'pure-uses-no-io libs/combat/src/files.ts',
    'pure-uses-no-io libs/studies/src/jobs.ts',
    'resolvable apps/api/src/main.ts',
    'statistics-imports libs/statistics/src/games.ts',
    'unlisted-library apps/api/src/main.ts',
  ]);
  expect(status).not.toBe(0);
});

test.each([
  'export const value = Math.random();',
  'export const value = Date.now();',
  'export const value = performance.now();',
  "import { randomInt } from 'node:crypto'; export const value = randomInt(2);",
])('the linter refuses `%s` in a pure library only', (code) => {
  const pure = check('oxlint', ['libs'], { 'libs/combat/src/index.ts': code });
  expect(pure.output).toContain('no-restricted-');
  expect(pure.status).toBe(1);
  expect(check('oxlint', ['libs'], { 'libs/runtime/src/index.ts': code }).status).toBe(0);
});
