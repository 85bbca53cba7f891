import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, quintain } from './quintain';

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

test('a sweep file is corrected in plain words', async () => {
  const folder = folderWith({ 'sweep.yaml': 'build: cleaver\niterations: 0\n' });
  const { stderr } = await quintain('sweep', join(folder, 'sweep.yaml'));
  expect(stderr).toMatch(/There is no field "build"\. The fields are .*builds/);
  expect(stderr).toContain('must be at least 1, not 0');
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
