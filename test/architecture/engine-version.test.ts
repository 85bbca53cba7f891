import { ENGINE_VERSION } from '@quintain/model';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, it } from 'vitest';
import { engineVersion } from '../../scripts/engine-version';

/** The version if the files whose paths match were edited. */
async function versionAfter(path: RegExp, edit: (code: string) => string) {
  let edits = 0;
  const handler = (code: string) => {
    edits += Number(edit(code) !== code);
    return edit(code);
  };
  const version = await engineVersion([{ name: 'edit', transform: { filter: { id: path }, handler } }]);
  expect(edits).toBeGreaterThan(0);
  return version;
}

it('stays the same after a change of comments, types or layout', async () => {
  const edit = (code) => `/*! Legal. */\n/** Said. */\n// So.\n\n${code}\ninterface Unheard { of: number }\n`;
  expect(await versionAfter(/libs[\\/].*\.ts$/, edit)).toBe(ENGINE_VERSION);
});

it('takes in every file with code in the libraries that read, compile, fight and sum', async () => {
  const seen = new Set<string>();
  await engineVersion([{ name: 'list', moduleParsed: ({ id }) => void seen.add(resolve(id)) }]);
  const files = globSync(
    'libs/{model,catalog,contracts,mechanics,compiler,combat,statistics,simulation,studies}/src/**/*.ts',
    { ignore: ['**/*.d.ts'] },
  ).filter((file) => /^export (const|function|class|abstract)/m.test(readFileSync(file, 'utf8')));
  expect(files).toContain('libs/combat/src/fight.ts');
  expect(files.filter((file) => !seen.has(resolve(file)))).toEqual([]);
});

it.each([
  ["a pack's default", /catalog.src.tables/, /(['"])100%\1/, "'101%'"],
  ["a request's default", /contracts.src/, /\.default\(1\)/, '.default(2)'],
  ["a study's step", /studies.src.rounds\.ts$/, /WINDOW = /, 'WINDOW = 1 + '],
  ['the resolver', /combat.src/, /Math\.imul/, 'Math.max'],
  ["a formula's arithmetic", /compiler.src.terms.arithmetic\.ts$/, /return a \* b/, 'return a / b'],
  ['a package', /node_modules.jstat/, /Math\.sqrt/g, 'Math.cbrt'],
])('changes with %s', async (_, path, from, to) => {
  expect(await versionAfter(path, (code) => code.replace(from, to))).not.toBe(ENGINE_VERSION);
});
