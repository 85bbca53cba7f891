import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, quintain, quintainJson } from './quintain';

test('check lists causes in file order, and only counts what follows from them', async () => {
  const content = folderWith({
    'pack.yaml': `builds: { b: { skills: [{ skill: jab }] } }
parties: { p: { members: [{ build: b }] } }
skills:
  jab: { time: 3,
    form: poke }`,
  });
  const { status, stdout } = await quintain('check', '--content', content);
  expect(stdout.match(/\S+(?= {2}\[)/g)).toEqual(['skills.jab.time', 'skills.jab.form']);
  expect(stdout).toContain('2 errors, 0 warnings. They also break 2 references');
  expect(status).toBe(2);
});

test('without --content, the command says that it read the starter pack', async () => {
  expect((await quintain('check')).stdout).toContain('The starter pack is sound');
  const explain = ['explain', '--build', 'mine'];
  expect((await quintain(...explain)).stderr).toContain('name your own with --content');
  const named = await quintain(...explain, '--content', 'content');
  expect(named.stderr).toContain('There is no build "mine"');
  expect(named.stderr).not.toContain('--content');
});

test.each([
  ['--build', ['simulate', '--encounter', 'training_post', '--build', 'cleaver', '--build=mauler']],
  ['--between', ['solve', '--between', '1,2', '--between', '3,4']],
  ['--content', ['check', '--content', 'content', '--content', 'examples']],
])('%s takes one value, and is not given two', async (option, args) => {
  const { status, stderr } = await quintain(...args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`${option} takes one value`)]);
});

test('a sweep file is corrected in plain words', async () => {
  const folder = folderWith({ 'sweep.yaml': 'build: cleaver\niterations: 0\n' });
  const { stderr } = await quintain('sweep', join(folder, 'sweep.yaml'));
  expect(stderr).toMatch(/There is no field "build"\. The fields are .*builds/);
  expect(stderr).toContain('must be at least 1, not 0');
});

test.each([
  ['an unknown field', 'iteration: 5', 3, 1],
  ['a bad value', 'axes:\n  - supportsOf: cleave\n    choose: 0', 5, 5],
  ['a missing field', 'axes:\n  - rows:\n      - label: a\n      - set: {}', 6, 9],
  ['a step that leads away', 'axes:\n  - { path: skills.cleave.arc, from: 9, to: 1,\n      step: 1 }', 5, 7],
  ['a path to no field', 'axes:\n  - values: [1]\n    path: skills.cleave.ark', 5, 11],
  ['an unknown id', 'axes:\n  - supportsOf: cleave\n    among: [flurry, flury]', 5, 21],
  ['a bad override', 'set:\n  skills.cleave.time: 3', 4, 3],
])('%s in a sweep file is given its line', async (_, text, line, column) => {
  const folder = folderWith({ 'sweep.yaml': `builds: [cleaver]\nencounters: [training_post]\n${text}\n` });
  const file = join(folder, 'sweep.yaml');
  expect(await quintainJson('sweep', file, '--dry-run')).toMatchObject({
    status: 2,
    json: { diagnostics: [{ file, line, column }] },
  });
});

test("a sweep file's field decides what its text means", async () => {
  const folder = folderWith({
    'pack.yaml': `builds: { 7: {} }
monsters: { post: { archetype: dummy } }
encounters: { 007: { duration: 1s, waves: [{ monsters: [{ monster: post, at: [1, 0] }] }] } }`,
    'sweep.yaml': 'builds: [7]\nencounters: [007]\niterations: 1e2\nseed: "5"\nprovenance: False\n',
  });
  const [sweep, pack] = ['sweep.yaml', 'pack.yaml'].map((name) => join(folder, name));
  const { json } = await quintainJson('sweep', sweep, '--content', pack, '--no-cache');
  expect(json.cells).toMatchObject([{ build: '7', encounter: '007', iterations: 100 }]);
});

test('import writes only to a pack that is named', async () => {
  const folder = folderWith({ 'items.csv': 'id,name\niron_band,Tin Band\n' });
  expect(await quintain('import', join(folder, 'items.csv'), '--dry-run')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--content'),
  });
});

test('an edit is not called the cause of a limit that already failed', async () => {
  const content = folderWith({
    'pack.yaml': `skills: { jab: { form: strike, damage: { physical: 10 } } }
builds: { b: { skills: [{ skill: jab }] } }
monsters: { post: { archetype: dummy } }
encounters: { e: { duration: 2s, waves: [{ monsters: [{ monster: post, at: [1, 0] }] }] } }
suites: { s: { assert: [{ metric: dps, atLeast: 100 }] } }`,
  });
  const patch = ['--baseline', content, '--set', 'skills.jab.damage.physical=20'];
  const { stdout } = await quintain('regress', '--content', content, '--suite', 's', '--no-cache', ...patch);
  expect(stdout).toMatch(/dps moved .*\n +cause: skills\.jab/);
  expect(stdout).toMatch(/dps is 20\.\n +reached by: skills\.jab/);
});
