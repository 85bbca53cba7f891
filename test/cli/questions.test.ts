import { split } from 'shlex';
import { describe, expect, test } from 'vitest';
import { forge, GLOW, matchup, MORE, sweepFile } from './fixture';
import { folderWith, quintain, quintainJson } from './quintain';

const UNKNOWN_FIELD = { 'odd.yaml': 'builds:\n  odd:\n    extends: smith\n    flavor: salty\n' };

describe('check', () => {
  test('passes the starter pack, even strictly', async () => {
    expect(await quintainJson('check', '--strict')).toMatchObject({ status: 0, json: { diagnostics: [] } });
  });

  test('names the file and line of an error, and exits 2', async () => {
    const content = forge({ 'bad.yaml': 'skills:\n  slow: { form: strike, time: 3 }\n' });
    const { status, stdout } = await quintain('check', '--content', content);
    expect(stdout).toMatch(/bad\.yaml:2:\d+ {2}skills\.slow\.time {2}\[missing-unit\]/);
    expect(stdout).toContain(`${content}/bad.yaml:2:`);
    expect(stdout).toContain('1 error, 0 warnings.');
    expect(status).toBe(2);
  });

  test('fails on a warning only under --strict', async () => {
    const args = ['check', '--content', forge(UNKNOWN_FIELD)];
    expect(await quintainJson(...args)).toMatchObject({
      status: 0,
      json: { diagnostics: [{ severity: 'warning' }] },
    });
    expect(await quintainJson(...args, '--strict')).toMatchObject({
      status: 2,
      json: { diagnostics: [{ severity: 'error' }] },
    });
  });
});

describe('simulate', () => {
  test('shows the DPS, what dealt it and what earned it', async () => {
    const { status, stdout, stderr } = await quintain('simulate', ...matchup(), '--iterations', 200);
    expect(stdout).toContain('180.0 DPS ± 0.0');
    expect(stdout).toMatch(/hammer +hit +180\.0 +100\.0%/);
    // The apron adds 50 before the support and 60 after it.
    expect(stdout).toMatch(/item:apron +55\.0 .* 60\.0 +0\.00\n/);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });

  test('takes each --set', async () => {
    const sets = ['--set', `${MORE}=100%`, '--set', 'skills.hammer.time=2s'];
    const { json } = await quintainJson('simulate', ...matchup(), '--iterations', 2, ...sets);
    expect(json.dps.mean).toBeCloseTo(150);
  });

  test('refuses a result with a warning under --strict', async () => {
    const ran = await quintainJson(
      'simulate',
      ...matchup('odd', forge(UNKNOWN_FIELD)),
      '--iterations',
      2,
      '--strict',
    );
    expect(ran).toMatchObject({
      status: 2,
      json: { diagnostics: [{ code: 'unknown-field', severity: 'error' }] },
    });
  });

  test('refuses more iterations than the limit', async () => {
    const ran = await quintainJson('simulate', ...matchup(), '--iterations', 1e9);
    expect(ran).toMatchObject({ status: 2, json: { diagnostics: [{ code: 'limit-exceeded' }] } });
  });
});

test('explain shows a formula, the rows in it, and the rows left out', async () => {
  const wand = { slot: 'hand', modifiers: [{ stat: 'damage', more: '40%', require: ['spell'] }] };
  const args = [
    '--content',
    forge({ ...GLOW, 'wand.json': { items: { wand } } }),
    '--set',
    'builds.smith.items=[apron, wand]',
  ];
  const { status, stdout } = await quintain('explain', '--build', 'smith', '--with', 'glow=3', ...args);
  expect(stdout).toMatch(/physical damage +216 += 100 base × \(1 \+ 80% increased\) × \(1 \+ 20% more\)/);
  expect(stdout).toMatch(/✓ +10% increased damage, times 3 stacks +status:glow/);
  expect(stdout).toMatch(/Not applied\n +✗ +40% more damage +item:wand +it requires the tag spell/);
  expect(status).toBe(0);
});

describe('replay', () => {
  test("of a result's best fight gives its highest DPS", async () => {
    const args = [...matchup('gambler'), '--seed', 7];
    const { json: result } = await quintainJson('simulate', ...args, '--iterations', 300);
    const { json: replay } = await quintainJson('replay', ...args, '--iteration', result.samples.max);
    expect(replay.dps).toBe(result.dps.max);
  });

  test('that simulate prints is of its median fight, with its pack, seed and overrides', async () => {
    const args = [...matchup('gambler'), '--seed', 7, '--set', 'skills.dice.damage={ physical: [500, 900] }'];
    const { json: result } = await quintainJson('simulate', ...args, '--iterations', 300);
    const { stdout } = await quintain('simulate', ...args, '--iterations', 300);
    const printed = await quintainJson(...split(/^ {2}quintain (replay .*)$/m.exec(stdout)[1]));
    const median = await quintainJson('replay', ...args, '--iteration', result.samples.median);
    expect(printed).toMatchObject({ status: 0, json: median.json });
  });

  test('lists walking only when asked', async () => {
    const args = ['replay', ...matchup(), '--set', 'encounters.shift.waves.0.monsters.0.at=[4, 0]'];
    expect((await quintain(...args)).stdout).toContain('--steps adds 2 steps of walking.');
    expect((await quintain(...args, '--steps')).stdout).toContain('steps to [2, 0]');
  });

  test('reads as a log', async () => {
    const { stdout } = await quintain('replay', ...matchup());
    expect(stdout.match(/\d\.000 +smith +hammer hits anvil for 180\.0 physical/g)).toHaveLength(10);
    expect(stdout).toContain('180.0 DPS over 10.0s.');
  });

  test('tells a rival from its mirror, and gives summons, lanes, rows, gains and heals', async () => {
    const pack = folderWith({
      'duel.yaml': `resources: { rage: { start: 0 } }
tables: { swing: [{ name: glance, chance: 100%, damage: 50% }] }
skills:
  call: { form: summon, time: 1s, cooldown: 1min, summon: { monster: cat, duration: 1s } }
  mend: { form: heal, range: 5, time: 1.5s, cooldown: 1min, heal: 5 }
  kick:
    { form: strike, range: 9, lane: feet, time: 2s, tables: [swing], damage: { physical: 20 },
      behaviors: [{ kind: gain, on: hit, resource: rage, amount: 3 }] }
monsters: { cat: { archetype: dummy, stats: { life: 99 } } }
builds: { monk: { stats: { life: 15 }, skills: [{ skill: call }, { skill: mend }, { skill: kick }] } }
encounters: { ring: { duration: 9s, waves: [{ monsters: [{ build: monk, at: [1, 0] }] }] } }
`,
    });
    const { stdout } = await quintain('replay', '--content', pack, '--build', 'monk', '--encounter', 'ring');
    for (const line of [
      /0\.000 +monk +starts kick in the feet lane/,
      /1\.000 +cat.* is summoned by monk \(rival\)/,
      /2\.000 +monk +kick hits monk \(rival\) for 10\.0 physical, glance, 5\.0 life left/,
      /2\.000 +monk +kick gives monk 3\.0 rage/,
      /2\.000 +cat.* leaves/,
      /2\.500 +monk +mend heals monk for 5\.0, 10\.0 life left/,
      /4\.000 +monk +dies to monk \(rival\)/,
      /both sides die/,
    ])
      expect(stdout).toMatch(line);
  });
});

describe('sweep', () => {
  const sweep = (file, ...more) => ['sweep', file, '--content', forge(), ...more];

  test('shows each cell beside the baseline, and reuses them the next time', async () => {
    const args = sweep(sweepFile(), '--cache', folderWith({}));
    const { stdout } = await quintain(...args);
    expect(stdout).toMatch(/ 0% +150\.0 .* -30\.0 /);
    expect(stdout).toMatch(/ 100% +300\.0 .* \+120\.0 /);
    expect(stdout).not.toContain('reused');
    expect((await quintain(...args)).stdout).toContain('2 cells reused');
  });

  test('prints a header and a row a cell as CSV', async () => {
    const { stdout } = await quintain(...sweep(sweepFile(), '--csv', '--no-cache'));
    expect(stdout.trim().split('\n')).toEqual(
      [MORE, ',150,', ',300,'].map((text) => expect.stringContaining(text)),
    );
  });

  test("an option replaces the file's way of stopping", async () => {
    const file = sweepFile({ iterations: undefined, precision: '1%' });
    const { json } = await quintainJson(...sweep(file, '--iterations', 7, '--no-cache'));
    expect(json.cells).toMatchObject([{ iterations: 7 }, { iterations: 7 }]);
  });

  test('a dry run counts the cells', async () => {
    expect((await quintain(...sweep(sweepFile(), '--dry-run'))).stdout).toMatch(/^2 cells and /);
  });

  test('a fault in the file names the file', async () => {
    const file = sweepFile({ axes: [{ path: MORE, values: [] }] });
    const ran = await quintainJson(...sweep(file));
    expect(ran).toMatchObject({ status: 2, json: { diagnostics: [{ file, path: 'axes.0.values' }] } });
  });
});

test('compare reads as patch notes', async () => {
  const { status, stdout } = await quintain(
    'compare',
    '--before',
    forge(),
    '--set',
    `${MORE}=50%`,
    '--no-cache',
  );
  expect(stdout).toContain(`1.  ${MORE}  20% → 50%`);
  expect(stdout).toMatch(/Buffed\n.*\n +smith +shift +\+25\.0% +180\.0 +225\.0 +\+45\.0 /);
  expect(stdout).toContain('No edit reaches the 1 other pair');
  expect(status).toBe(0);
});

describe('solve', () => {
  const solve = (target) => [
    'solve',
    ...matchup(),
    '--knob',
    MORE,
    '--between',
    '0%,100%',
    '--target',
    target,
    '--no-cache',
  ];

  test('gives the value as --set takes it', async () => {
    const { status, stdout } = await quintain(...solve('dps=210'));
    expect(stdout).toContain(`${MORE}=40% gives DPS 210.0`);
    expect(status).toBe(0);
  });

  test('is inconclusive when the target is out of reach', async () => {
    expect(await quintainJson(...solve('dps=900'))).toMatchObject({ status: 3, json: { value: '100%' } });
  });

  test.each(['dps', 'dps=', 'dps=5%', 'winRate=90', 'luck=3'])('refuses the target %s', async (target) => {
    expect((await quintainJson(...solve(target))).status).toBe(2);
  });
});

test('audit names a dead support, with a command for the same pack', async () => {
  const tassel = { modifiers: [{ stat: 'damage', more: '0.01%' }] };
  const content = forge({ 'more.json': { supports: { tassel } } });
  const { stdout } = await quintain('audit', ...matchup('smith', content), '--no-cache');
  expect(stdout).toMatch(/Dead supports.*\n +1\. .*tassel[^]*\n +1\. quintain simulate /);
  expect(stdout).toContain(`--content ${content}`);
});
