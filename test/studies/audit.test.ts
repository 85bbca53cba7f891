import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { more, NOISY, packOf, simulate, study } from './fixtures';

const modifier = (fields) => ({ modifiers: [fields] });
const CLEAN = {
  supports: {
    heavy: more('25%'),
    keen: modifier({ stat: 'critChance', flat: '30%' }),
    quick: modifier({ stat: 'speed', increased: '20%' }),
    honed: modifier({ stat: 'damage', increased: '30%' }),
  },
  items: {
    band: { slot: 'ring', ...modifier({ stat: 'damage', increased: '15%' }) },
    cowl: { slot: 'head', ...more('10%') },
  },
};

const audit = (layer, request = {}) => study('audit', request, { content: packOf(NOISY, CLEAN, layer) });
const summary = ({ findings }) => findings.map(({ kind, sources }) => `${kind} ${sources.join(' ')}`);

const BROKEN_PAIR = {
  supports: { occult: modifier({ stat: 'damage', more: '300%', require: ['spell'] }) },
  items: { idol: { slot: 'neck', rules: [{ kind: 'rewire', from: 'spell', to: 'melee' }] } },
};

it.each([1, 2, 3])('reports nothing in a clean pack, on seed %i', async (seed) => {
  const { findings, warnings, combinations } = await audit({}, { seed });
  expect([findings, warnings]).toEqual([[], []]);
  // Seven options alone, their pairs with the ring twice, and what the search adds.
  expect(combinations).toBeGreaterThan(7 + 22);
});

it('finds a broken pair on a fresh seed, and does not call its support dead', async () => {
  const result = await audit(BROKEN_PAIR);
  expect(summary(result)).toEqual([
    'outlier support:jab/occult item:idol',
    'synergy support:jab/occult item:idol',
  ]);
  const { effect, seed, set, iterations } = result.findings[1];
  expect([effect, seed]).toEqual([expect.closeTo(3, 9), 2]);
  const { dps } = await simulate(packOf(NOISY, CLEAN, BROKEN_PAIR), { set, seed, iterations });
  expect(Math.abs(dps.mean - 440)).toBeLessThan(2 * dps.ci95);
});

it('finds that pair among many, with an allowance for only a few', async () => {
  const filler = Array.from({ length: 12 }, (_, index) => [
    `plate${index}`,
    { slot: 'body', ...modifier({ stat: 'armor', flat: 1 }) },
  ]);
  const layer = { ...BROKEN_PAIR, items: { ...Object.fromEntries(filler), ...BROKEN_PAIR.items } };
  expect(summary(await audit(layer, { pairs: 60 }))).toContain('synergy support:jab/occult item:idol');
});

it('tries every pair that can act, where its halves act, and spends no allowance on the others', async () => {
  const plates = Array.from({ length: 34 }, (_, index) => [
    `plate${index}`,
    { slot: `slot${index}`, ...modifier({ stat: 'armor', flat: 1 }) },
  ]);
  const duds = Array.from({ length: 20 }, (_, index) => [
    `dud${index}`,
    { slot: 'belt', ...modifier({ stat: 'damage', more: '9%', require: ['projectile'] }) },
  ]);
  const layer = {
    supports: BROKEN_PAIR.supports,
    items: { ...Object.fromEntries([...plates, ...duds]), ...BROKEN_PAIR.items },
    // The first jab kills, so no option shows here.
    monsters: { gnat: { archetype: 'dummy', stats: { life: 0.01 } } },
    encounters: { swat: { duration: '10s', waves: [{ monsters: [{ monster: 'gnat', at: [1, 0] }] }] } },
  };
  // 42 options act alone, and the idol wakes one more.
  const request = { encounters: ['swat', 'yard'], pairs: 1 + (42 * 41) / 2 + 1 };
  const result = await audit(layer, request);
  expect(result.warnings).toEqual([]);
  expect(result.findings.filter(({ kind }) => kind === 'synergy')).toMatchObject([
    { encounter: 'yard', sources: ['support:jab/occult', 'item:idol'] },
  ]);
});

it('finds three that are worth far more together than any two of them', async () => {
  const result = await audit({
    supports: { kindle: { behaviors: [{ kind: 'gainAs', from: 'physical', to: 'fire', value: '5%' }] } },
    items: {
      torch: { slot: 'hand', ...modifier({ stat: 'damage', type: 'fire', more: '300%' }) },
      coal: { slot: 'neck', ...modifier({ stat: 'damage', type: 'fire', more: '300%' }) },
    },
  });
  const found = result.findings.filter(({ kind }) => kind === 'synergy');
  expect(found).toMatchObject([{ sources: ['support:jab/kindle', 'item:torch', 'item:coal'] }]);
  expect(found[0].effect).toBeCloseTo((1 + 0.05 * 4 * 4) / 1.05 - 1, 9);
});

it('finds four that do next to nothing until all are there', async () => {
  const convert = (kind, from, to, value) => ({ behaviors: [{ kind, from, to, value }] });
  const { findings } = await audit({
    items: {
      spark: { slot: 'hand', ...convert('gainAs', 'physical', 'lightning', '10%') },
      frost: { slot: 'neck', ...convert('convert', 'lightning', 'cold', '100%') },
      flame: { slot: 'belt', ...convert('convert', 'cold', 'fire', '100%') },
      forge: { slot: 'feet', ...modifier({ stat: 'damage', type: 'fire', more: '2000%' }) },
    },
  });
  const found = findings.filter(({ kind }) => kind === 'synergy');
  expect(found.map(({ sources }) => sources.toSorted())).toEqual([
    ['item:flame', 'item:forge', 'item:frost', 'item:spark'],
  ]);
  expect(found[0].effect).toBeCloseTo((1 + 0.1 * 21) / 1.1 - 1, 9);
});

it('finds two passives that are broken together, though one lies behind the other', async () => {
  const passives = {
    sure: modifier({ stat: 'critChance', flat: '100%' }),
    cruel: { after: ['sure'], ...modifier({ stat: 'critMultiplier', flat: '500%' }) },
  };
  const content = packOf({ passives });
  const { findings } = await study('audit', {}, { content });
  // Sure hits deal 150%, and 650% once they are cruel.
  expect(findings).toMatchObject([
    { kind: 'synergy', sources: ['passive:sure', 'passive:cruel'], effect: expect.closeTo(6.5 / 1.5 - 1, 9) },
  ]);
  expect((await simulate(content, { set: findings[0].set, iterations: 2 })).dps.mean).toBeCloseTo(650);
});

it('finds dead supports, whether they reach nothing or next to nothing', async () => {
  const supports = { bore: { behaviors: [{ kind: 'pierce', value: 1 }] }, feeble: more('0.1%') };
  expect(summary(await audit({ supports })).sort()).toEqual(['dead support:bore', 'dead support:feeble']);
});

it('gives up on a support whose effect is too noisy ever to be called nothing', async () => {
  // A hit in ten deals 640% and the rest 40%, for the same mean as without it.
  const gamble = {
    modifiers: [
      { stat: 'critChance', flat: '10%' },
      { stat: 'critMultiplier', flat: '1450%' },
      { stat: 'damage', more: '-60%' },
    ],
  };
  const { findings, unconfirmed, timing } = await study(
    'audit',
    { tolerance: '0.02%' },
    { content: packOf({ supports: { gamble } }) },
  );
  expect([findings, unconfirmed]).toEqual([[], 1]);
  // One look, with and without it.
  expect(timing.fights).toBeLessThan(2 * 2000);
});

it('does not call a support dead that only keeps the build safe', async () => {
  const result = await audit({
    skills: { bite: { form: 'strike', damage: { physical: 20 } } },
    monsters: { straw: { archetype: 'brute', stats: { life: 1e6 }, skills: [{ skill: 'bite' }] } },
    supports: { plated: { scope: 'entity', ...modifier({ stat: 'armor', flat: 100 }) } },
  });
  expect(summary(result)).toEqual([]);
});

it('does not call it a synergy that armor and damage together win a fight', async () => {
  // Bare, it dies after seven seconds. With life and damage, it kills the wolf in under nine of the hundred.
  const { findings } = await audit({
    skills: { bite: { form: 'strike', time: '1s', damage: { chaos: 150 } } },
    monsters: { straw: { archetype: 'brute', stats: { life: 1_200 }, skills: [{ skill: 'bite' }] } },
    encounters: { yard: { duration: '100s', waves: [{ monsters: [{ monster: 'straw', at: [1, 0] }] }] } },
    items: { plate: { slot: 'body', ...modifier({ stat: 'life', flat: 400 }) } },
  });
  expect(findings).toEqual([]);
});

it('finds a mandatory support, and quotes its command for a shell', async () => {
  const { findings } = await audit({ supports: { "king's $due": more('120%') } });
  const { command, effect } = findings.find(({ kind }) => kind === 'mandatory');
  expect(effect).toBeCloseTo(2.2 / 1.3 - 1, 9);
  const words = execFileSync('sh', ['-c', `printf '%s\\n' ${command}`], { encoding: 'utf8' })
    .trim()
    .split('\n');
  expect(words.slice(-2)).toEqual(['--set', `builds.monk.skills.0.supports=["king's $due"]`]);
});

it("counts a rival that only an encounter's affix gives something to reach", async () => {
  const waves = [{ monsters: [{ monster: 'straw', at: [1, 0] }] }];
  const layer = {
    skills: { scorch: { form: 'strike', time: '0.5s', damage: { fire: 50 } } },
    supports: { king: more('120%'), kindling: modifier({ stat: 'damage', more: '110%', type: 'fire' }) },
    affixes: { ablaze: { behaviors: [{ kind: 'convert', from: 'physical', to: 'fire', value: '100%' }] } },
    builds: { adept: { skills: [{ skill: 'scorch' }] } },
    encounters: { forge: { duration: '10s', partyAffixes: ['ablaze'], waves } },
  };
  const mandatoryIn = async (...encounters) =>
    (await audit(layer, { builds: ['adept', 'monk'], encounters })).findings.filter(
      ({ kind }) => kind === 'mandatory',
    );
  // The monk's king leads by 2.2 to 1.3 in the yard, but only by 2.2 to 2.1 in the forge.
  expect(await mandatoryIn('yard')).toMatchObject([{ build: 'monk', sources: ['support:jab/king'] }]);
  expect(await mandatoryIn('yard', 'forge')).toEqual([]);
});

it('says when it could not try every pair', async () => {
  expect((await audit({}, { pairs: 5 })).warnings).toMatchObject([
    { message: expect.stringContaining('17 pairs') },
  ]);
});
