// All that reads a pack must understand its own stats, resources, tables, curves, sets and minions.
import {
  diffCatalogs,
  editPack,
  loadCatalog,
  packJsonSchema,
  parseOverride,
  parsePack,
} from '@quintain/catalog';
import { explain, linkScenario } from '@quintain/compiler';
import { readPackFiles } from '@quintain/runtime';
import { keyed } from '@quintain/simulation';
import Ajv from 'ajv';
import fc from 'fast-check';
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { hero, knack } from '../combat/arena';
import { randomGame } from '../combat/random-games';
import { faultsOf, lists, RAGE, strike } from '../combat/script';
import { packOf, simulate, sweep } from '../studies/fixtures';

const GAME = `
curves: { growth: { 1: 10, 11: 110 }, spare: { 1: 1 } }
stats:
  strength: { base: 5 }
  power: { base: "2 * strength + curve(growth, level)" }
  block: { unit: percent, max: 75% }
  luck: { base: 1 }
damageTypes: { holy: { reduction: target.block } }
resources: { rage: { start: 0, regen: 10 } }
tables:
  swing: [{ name: glance, chance: 100%, damage: 50% }, { name: crit, chance: critChance }]
  spare: [{ name: fumble, chance: 5%, lands: false }]
skills:
  jab: { form: strike, cost: { rage: 20 }, lands: start, tables: [swing], damage: { holy: power } }
  call: { form: summon, lane: pets, cooldown: 1min, time: 1min, summon: { monster: wolf } }
items:
  helm: { slot: head, set: wrath, modifiers: [{ stat: strength, flat: 15 }] }
  ring: { slot: ring, set: wrath, modifiers: [{ stat: critChance, flat: 10% }] }
sets:
  wrath: { bonuses: [{ count: 2, modifiers: [{ stat: power, more: 100% }] }] }
  calm: { bonuses: [{ count: 2, modifiers: [{ stat: luck, flat: 1 }] }] }
monsters:
  straw: { archetype: dummy, stats: { block: 20% } }
  wolf: { archetype: brute, stats: { life: 5 } }
  bear: { archetype: brute, stats: { life: 5 } }
builds: { monk: { level: 6, items: [helm, ring], skills: [{ skill: jab }, { skill: call }] } }
encounters: { yard: { duration: 10s, waves: [{ monsters: [{ monster: straw, at: [1, 0] }] }] } }
`;
const pack = parsePack({ 'pack.yaml': GAME });
const catalog = loadCatalog(pack);
const keyOf = (loaded) =>
  keyed(linkScenario(loaded, { build: 'monk', encounter: 'yard' }).scenario).scenarioKey;
const overridesOf = (text) => Object.fromEntries([parseOverride(text)]);

describe('overrides, reuse and diff', () => {
  test.each([
    'curves.growth.11=111',
    'curves.growth.5=0',
    'stats.strength.base=6',
    'stats.power.base=strength * luck',
    'stats.block.max=10%',
    'damageTypes.holy.reduction=10%',
    'resources.rage.regen=11',
    'resources.rage.every=2s',
    'tables.swing.0.chance=99%',
    'tables.swing.glance.damage=[10%, 20%]',
    'tables.swing.0.name=graze',
    'sets.wrath.bonuses.0.modifiers.0.more=level * 1%',
    'monsters.wolf.stats.life=6',
    'monsters.straw.stats.block=21%',
    'builds.monk.stats.strength=1',
    'builds.monk.stats.rageRegen=1',
    'skills.jab.cost.rage=rage / 2',
  ])('%s makes a new scenario, the same as an edit does, and one change', (text) => {
    const overridden = loadCatalog(pack, overridesOf(text));
    expect(keyOf(overridden)).not.toBe(keyOf(catalog));
    const [path, value] = parseOverride(text);
    const edited = loadCatalog(parsePack({ 'pack.yaml': GAME, ...editPack(pack, [{ path, value }]) }));
    expect(keyOf(edited)).toBe(keyOf(overridden));
    const entry = text.split('.', 2).join('.');
    expect([...new Set(diffCatalogs(catalog, edited).map(({ section, id }) => `${section}.${id}`))]).toEqual([
      entry,
    ]);
  });

  test.each([
    'curves.spare.1=2',
    'stats.luck.base=2',
    'stats.wit={ base: 3 }',
    'stats.power.description=Might',
    'tables.spare.0.chance=6%',
    'tables.spare.0.name=slip',
    'sets.calm.bonuses.0.count=3',
    'monsters.bear.stats.life=6',
  ])('%s leaves the scenario as it is', (text) => {
    expect(keyOf(loadCatalog(pack, overridesOf(text)))).toBe(keyOf(catalog));
  });
});

describe('studies', () => {
  const content = packOf(parse(GAME));

  test('a sweep varies a curve, a resource and a table', async () => {
    const dpsAlong = async (axis) =>
      (await sweep(content, { axes: [axis], iterations: 2 })).cells.map(({ dps }) => Math.round(dps!.mean));
    // Four jabs in ten seconds, each of (40 + 60) x 2 x 50% x 80%.
    expect(await dpsAlong({ path: 'curves.growth.11', values: [110, 310] })).toEqual([32, 64]);
    expect(await dpsAlong({ path: 'resources.rage.regen', from: 5, to: 10, step: 5 })).toEqual([16, 32]);
    expect(await dpsAlong({ path: 'tables.swing.0.damage', from: '25%', to: '50%', step: '25%' })).toEqual([
      16, 32,
    ]);
    expect(await dpsAlong({ path: 'stats.strength.base', values: [5, 55] })).toEqual([32, 64]);
  });

  test('a source earns what it gives through stats', async () => {
    const { provenance } = await simulate(content, { iterations: 200 });
    const losses = Object.fromEntries(provenance.map(({ source, lossOnRemoval }) => [source, lossOnRemoval]));
    expect(losses).toMatchObject({ 'item:helm': expect.closeTo(9.6), 'set:wrath/2': expect.closeTo(16) });
  });

  test('a formula that has no value without the gear costs a result only its provenance', async () => {
    const geared = { stats: { strength: {}, power: { base: '600 / strength' }, block: { unit: 'percent' } } };
    const result = await simulate(packOf(parse(GAME), geared), { iterations: 200 });
    expect(result).toMatchObject({ dps: { mean: expect.closeTo(12.8) }, provenance: [] });
    expect(result.warnings.find(({ code }) => code === 'no-provenance')!.message).toContain(
      '`600 / strength`',
    );
  });
});

test('an explanation fills a formula in, down through the stats that it reads', () => {
  const [monk] = explain({ build: 'monk', with: [] }, catalog).members;
  const lines = [...monk!.stats, ...monk!.parts[0]!.stats];
  expect(Object.fromEntries(lines.map(({ stat, formula }) => [stat, formula]))).toMatchObject({
    baseDamage: expect.stringContaining('200 power'),
    power: '(2 × 20 strength + 60 curve(growth, 6 level)) × (1 + 100% more)',
    strength: '5 + 15 flat',
    critChance: '0% + 10% flat',
  });
});

describe('`no-effect`', () => {
  const gain = (fields) => `{ kind: gain, resource: rage, amount: 1, ${fields} }`;

  test.each([
    ['modifiers: [{ stat: damage, more: 5%, when: level > 5 }]', /`when` does not hold/],
    ['modifiers: [{ stat: armor, flat: 5, when: level > 5 }]', /`when` does not hold/],
    [`behaviors: [${gain('on: struck, when: level > 5')}]`, /`when` does not hold/],
    [`behaviors: [${gain('on: death')}]`, /dead by then/],
    [`behaviors: [${gain('on: tick')}]`, /no status that ticks/],
    ['behaviors: [{ kind: recharge, skill: jab }]', /jab has no cooldown/],
    ['behaviors: [{ kind: recharge, skill: spark, on: struck }]', /no spark/],
  ])('is said of %s', (rows, reason) => {
    expect(faultsOf(RAGE + knack(rows))).toEqual([expect.stringMatching(reason)]);
  });

  test('is said of a wait that holds nothing back', () => {
    expect(faultsOf(hero(lists('wait: true, lane: mian, when: mana < 5', 'jab')))[0]).toMatch(/lane mian/);
  });

  test('is not said of what works only without a status, or only at many stacks', () => {
    const game = `${RAGE}
stats: { aim: { unit: percent } }
tables: { swing: [{ name: miss, chance: 5% - aim, lands: false }] }
statuses: { focus: { kind: modifier, duration: 3s, stacking: stack, maxStacks: 4, modifiers: [{ stat: aim, flat: 5% }] } }
skills: { jab: ${strike(1, 'tables: [swing], applies: [{ status: focus, to: self }]')} }`;
    expect(faultsOf(game + knack(`behaviors: [${gain('on: miss')}]`))).toEqual([]);
    expect(faultsOf(game + knack('modifiers: [{ stat: damage, more: 5%, when: aim >= 20% }]'))).toEqual([]);
  });
});

test('the schema accepts such packs', async () => {
  const validate = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(JSON.stringify(packJsonSchema())));
  const examples = ['kits', 'games'].flatMap((folder) =>
    readdirSync(`examples/${folder}`).map((name) => readPackFiles(`examples/${folder}/${name}`)),
  );
  const texts = [GAME, ...(await Promise.all(examples)).flatMap((files) => Object.values(files))];
  const games = fc
    .sample(randomGame, { seed: 1, numRuns: 20 })
    .map((game) => JSON.parse(JSON.stringify(game)));
  for (const written of [...texts.map((text) => parse(text, { merge: true })), ...games]) {
    validate(written);
    expect(validate.errors?.slice(0, 3) ?? []).toEqual([]);
  }
});
