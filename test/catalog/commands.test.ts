import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPackFiles, STARTER_PACK } from '@quintain/runtime';
import { expect, test } from 'vitest';
import { folderWith, launch, quintain, quintainJson } from '../cli/quintain';
import { SAMPLE } from './packs';

test('init writes the starter pack, but never over anything', async () => {
  const folder = join(folderWith({}), 'my game');
  expect((await quintain('init', folder)).status).toBe(0);
  expect(await readPackFiles(folder)).toEqual(await readPackFiles(STARTER_PACK));
  expect(await quintain('init', folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('in use'),
  });
});

test('schema prints one JSON document', async () => {
  expect(JSON.parse((await quintain('schema')).stdout).properties).toHaveProperty('skills');
});

test('a section goes out to a sheet and comes back edited', async () => {
  const folder = folderWith({ 'pack.yaml': SAMPLE });
  const [pack, sheet] = [join(folder, 'pack.yaml'), join(folder, 'out.csv')];
  const { stdout } = await quintain(
    'export',
    'Supports',
    '--content',
    pack,
    '--separator',
    'semicolon',
    '--bom',
  );
  expect(stdout).toMatch(/^\uFEFFid;/);

  writeFileSync(sheet, stdout.replace('30%', '0,35'));
  expect(await quintainJson('import', sheet, '--content', pack)).toMatchObject({
    status: 2,
    json: { diagnostics: [{ code: 'missing-unit', file: 'out.csv', line: 2, column: 3 }] },
  });
  writeFileSync(sheet, stdout.replace('30%', '35%'));
  expect((await quintain('import', sheet, '--content', pack, '--dry-run')).stdout).toContain(
    'more: 30% → 35%',
  );
  expect(readFileSync(pack, 'utf8')).toBe(SAMPLE);
  expect((await quintainJson('import', sheet, '--content', pack)).json.files).toEqual(['pack.yaml']);
  expect(readFileSync(pack, 'utf8')).toBe(SAMPLE.replace('more: 30%', 'more: 35%'));
});

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const changed = (from, to) => () => ({ 'pack.yaml': SAMPLE.replace(from, to) });
const wavesOf = (count, size) =>
  times(count, () => `      - monsters: [{ monster: eel, at: [1, 0], count: ${size} }]\n`).join('');

test.each([
  ['bytes', '16 MB', () => ({ 'a.yaml': '#'.repeat(2 ** 23), 'b.yaml': '#'.repeat(2 ** 23 + 1) })],
  ['files', '5000', () => Object.fromEntries(times(5001, (index) => [`${index}.yaml`, '']))],
  ['depth', '32', () => ({ 'a.yaml': `x: ${'['.repeat(32)}${']'.repeat(32)}` })],
  ['depth, by far', '32', () => ({ 'a.json': '['.repeat(1_000_000) })],
  [
    'depth through aliases',
    '32',
    () => ({ 'a.yaml': `a0: &a0 []\n${times(40, (n) => `a${n + 1}: &a${n + 1} [*a${n}]\n`).join('')}` }),
  ],
  ['nodes', '2,000,000', () => ({ 'a.yaml': `x: [${'1,'.repeat(8_000_000)}]` })],
  [
    'nodes through aliases',
    '2,000,000',
    () => ({
      'a.yaml': `a0: &a0 []\n${times(12, (n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]\n`).join('')}`,
    }),
  ],
  [
    'nodes through extends',
    '2000000',
    () => ({
      'a.yaml': `builds:\n  a: { labels: [${'x,'.repeat(5000)}] }\n${times(5000, (n) => `  b${n}: { extends: a }\n`).join('')}`,
    }),
  ],
  ['the longest fight', '7200s', changed('1min', '121min')],
  ['the shortest fight', '0.01s', changed('1min', '9ms')],
  ['the spread of a fight', '90%', changed('1min', '1min\n    durationSpread: 91%')],
  ['interval', '0.001s', changed('amount: 12.5', 'amount: 12.5, interval: 0.5ms')],
  [
    'every',
    '0.001s',
    changed('1min', '1min\n    windows: [{ kind: forcedMove, start: 0, duration: 1s, every: 0 }]'),
  ],
  ['stepTime', '0.001s', changed('balance:', 'balance:\n  stepTime: 0')],
  ['minUseTime', '0.001s', changed('balance:', 'balance:\n  minUseTime: 0.1ms')],
  ['a party', '40', changed('members: [', `members: [${'{ build: veteran }, '.repeat(39)}`)],
  ['no monsters', '1 to 10000', changed('encounters:', 'encounters:\n  empty: { duration: 1s }')],
  ['monsters', '10000', changed('waves:\n', `waves:\n${wavesOf(10, 1000)}`)],
  ['living monsters', '1000', changed('count: 3', 'count: 1001')],
  ['the skills of a build', '64', changed('{ skill: jab }', times(65, (n) => `{ skill: s${n} }`).join())],
  ['stacks', '1000', changed('duration: 4s', 'duration: 4s, maxStacks: 1001')],
  ['an amount', '1e15', changed('life: 800', 'life: 1.1e15')],
  ['a coordinate', '10000', changed('[4, 0]', '[4, -10001]')],
  ['a cap', '16', changed('moreMultipliers: 5', 'moreMultipliers: 17')],
])('the limit on %s is enforced in little memory', async (_, limit, files) => {
  const { status, stdout } = await launch(['check', '--json', '--content', folderWith(files())], {
    env: { ...process.env, NODE_OPTIONS: '--max-old-space-size=200' },
    timeout: 60_000,
  }).ended;
  expect(status).toBe(2);
  expect(JSON.parse(stdout).diagnostics).toContainEqual(
    expect.objectContaining({ code: 'limit-exceeded', message: expect.stringContaining(limit) }),
  );
});
