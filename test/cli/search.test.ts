import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { forge, matchup } from './fixture';
import { quintain, quintainJson } from './quintain';

const ODD = "true: king's [crown]";
const CROWN = {
  'crown.json': { items: { [ODD]: { slot: 'head', modifiers: [{ stat: 'damage', more: '100%' }] } } },
};

test('optimize prints a build that can be pasted into the pack', async () => {
  const content = forge(CROWN);
  const { status, stdout } = await quintain(
    'optimize',
    ...matchup('smith', content),
    '--top',
    1,
    '--fights',
    2000,
    '--no-cache',
  );
  expect([status, stdout]).toEqual([0, expect.stringMatching(/1\. +360\.0 .*\+100\.0%[^]*Mandatory/)]);
  writeFileSync(join(content, 'found.yaml'), `builds:\n${/^ {2}smith_1:[^]*?\n\n/m.exec(stdout)[0]}`);
  const { json } = await quintainJson('simulate', ...matchup('smith_1', content), '--iterations', 2);
  expect(json.dps.mean).toBeCloseTo(360);
});

test('optimize is inconclusive if no build meets a requirement', async () => {
  const { status, stdout } = await quintain(
    'optimize',
    ...matchup(),
    '--require',
    'dps>=900',
    '--fights',
    500,
    '--no-cache',
  );
  expect([status, stdout]).toEqual([3, expect.stringContaining('misses dps>=900')]);
});

test('weights lists each stat, and draws a curve', async () => {
  const { stdout } = await quintain(
    'weights',
    ...matchup(),
    '--curve',
    'speed',
    '--precision',
    '20%',
    '--no-cache',
  );
  // One more point on top of 50% increased, of 180 DPS.
  expect(stdout).toMatch(/\+1% increased damage +\+1\.200[^]*Curve of increased speed[^]*No effect\n.*armor/);
});

function tunable(limits) {
  const content = forge();
  const text = `skills:\n  awl: { form: strike, time: 1s, damage: { physical: 80 } } # Sharp.\nbuilds:\n  cobbler: { skills: [{ skill: awl }] }\nsuites:\n  s: { builds: [cobbler], assert: [{ metric: dps, between: ${limits} }] }\n`;
  const file = join(content, 'awl.yaml');
  writeFileSync(file, text);
  return { text, file, args: ['--content', content, '--suite', 's', '--no-cache'] };
}
const SAVE = ['--knob', 'skills.*.damage.physical', '--save'];

test('tune saves its patch and nothing else, and the suite then passes', async () => {
  const { text, file, args } = tunable('[98, 102]');
  expect(await quintainJson('tune', ...args, ...SAVE)).toMatchObject({
    status: 0,
    json: { saved: ['awl.yaml'] },
  });
  expect(readFileSync(file, 'utf8')).toBe(text.replace('80', '100'));
  expect((await quintain('regress', ...args)).status).toBe(0);
});

test('tune saves no patch that fails, nor one that rests on overrides', async () => {
  const { text, file, args } = tunable('[900, 1000]');
  expect(await quintain('tune', ...args, ...SAVE)).toMatchObject({
    status: 3,
    stdout: expect.stringContaining('Nothing was saved'),
  });
  expect((await quintain('tune', ...args, ...SAVE, '--set', 'skills.awl.time=0.1s')).status).toBe(2);
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test('regress shows the build that broke a limit, in each of its reports', async () => {
  const suites = {
    s: { builds: ['smith'], assert: [{ metric: 'dps', optimize: { fights: 1000 }, atMost: 200 }] },
  };
  const content = forge({ ...CROWN, 'suite.json': { suites } });
  const [markdown, junit] = ['report.md', 'report.xml'].map((name) => join(content, name));
  const { status, stdout } = await quintain(
    'regress',
    '--content',
    content,
    '--suite',
    's',
    '--markdown',
    markdown,
    '--junit',
    junit,
    '--no-cache',
  );
  expect(status).toBe(1);
  for (const report of [stdout, readFileSync(markdown, 'utf8'), readFileSync(junit, 'utf8')])
    expect(report).toMatch(/smith_best:[^]*items: \[apron, .*crown/);
});
