// Whatever the build, an explanation must say what the fight does.
import { runInNewContext, createContext } from 'node:vm';
import { Fight } from '@quintain/combat';
import { explain, linkScenario, ScenarioCompiler } from '@quintain/compiler';
import { DAMAGE_TYPES } from '@quintain/model';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogOf, sheetsOf } from './explaining';

const pick = fc.constantFrom;
const percent = (min, max) => fc.integer({ min, max }).map((value) => `${value}%`);
const type = pick(...DAMAGE_TYPES, 'elemental');
const scaling = fc.oneof(
  fc.record({ increased: percent(-130, 150) }),
  fc.record({ more: percent(-110, 90) }),
);
const merged = (...parts) => fc.tuple(...parts).map((values) => Object.assign({}, ...values));
const stat = (name, flat, extra = {}) =>
  merged(fc.record({ stat: pick(...[name].flat()), ...extra }), fc.oneof(scaling, fc.record({ flat })));

const filter = pick(
  {},
  {},
  {},
  { require: ['melee'] },
  { require: ['spell'] },
  { require: ['dot'] },
  { require: ['fire'] },
  { exclude: ['dot'] },
  { exclude: ['area'] },
);
const partModifier = fc.oneof(
  merged(fc.constant({ stat: 'damage' }), scaling),
  stat('damage', pick(7, [3, 40], -25), { type }),
  stat(['critChance', 'critMultiplier', 'speed', 'leech'], percent(-30, 120)),
  stat('penetration', percent(-10, 40), { type }),
  stat(['accuracy', 'cost'], fc.integer({ min: -40, max: 300 })),
  stat(['cooldown', 'duration'], pick('0.4s', '-3s')),
);
const actorModifier = fc.oneof(
  stat(['mana', 'staminaRegen', 'armor', 'moveSpeed'], fc.integer({ min: -20, max: 200 })),
  stat('resist', percent(-40, 90), { type: pick('physical', 'slashing', 'fire', 'elemental') }),
  stat(['damageTaken', 'threat'], percent(-40, 40)),
);
const conversion = fc
  .subarray([...DAMAGE_TYPES], { minLength: 2, maxLength: 2 })
  .map(([from, to]) => ({ from, to }));
const behavior = fc.oneof(
  merged(fc.record({ kind: pick('convert', 'gainAs'), value: percent(10, 100) }), conversion),
  fc.record({ kind: pick('pierce', 'chain', 'level'), value: fc.integer({ min: -2, max: 2 }) }),
  fc.record({ kind: pick('areaRadius'), value: pick(-3, 0.5) }),
  fc.record({ kind: pick('sweepProfile'), value: pick('twin', 'full') }),
  fc.record({ kind: pick('payload'), status: pick('scald', 'blight'), on: pick('hit', 'use') }),
);
const rule = pick(
  { kind: 'guardedArc' },
  { kind: 'steadyHand' },
  { kind: 'bloodPrice' },
  { kind: 'rewire', from: 'spell', to: 'melee' },
  { kind: 'rewire', from: 'spell', to: 'dot' },
);
const one = (field, row) => row.map((value) => ({ [field]: [value] }));
const supportRow = fc.oneof(
  { arbitrary: one('modifiers', merged(partModifier, filter)), weight: 2 },
  one('behaviors', merged(behavior, filter)),
);
const anyRow = fc.oneof(
  { arbitrary: supportRow, weight: 5 },
  one('modifiers', actorModifier),
  one('rules', rule),
);

const SKILLS = {
  hew: {
    form: 'sweep',
    attack: 'chop',
    time: '0.5s',
    cooldown: '1s',
    weaponDamage: '80%',
    effectiveness: '70%',
    damage: { fire: [5, 15] },
    damagePerLevel: '3%',
    cost: { stamina: 4 },
    applies: [{ status: 'scald' }],
  },
  comet: {
    form: 'projectile',
    tags: ['spell'],
    time: '0.3s',
    cooldown: '0.7s',
    critChance: '20%',
    damage: { lightning: [10, 50] },
    cost: { mana: 5, life: 1 },
    impact: { form: 'burst', damage: { cold: 12 }, applies: [{ status: 'blight' }] },
  },
};

/** Builds in which each source has one row, but for the weapon. */
const catalogs = fc
  .record({
    imprints: fc.array(anyRow, { minLength: 4, maxLength: 14, size: 'max' }),
    supports: fc.array(supportRow, { minLength: 3, maxLength: 3 }),
    held: anyRow,
    level: pick(1, 12),
  })
  .map(({ imprints, supports, held, level }) => {
    const named = (rows, prefix) => Object.fromEntries(rows.map((row, index) => [prefix + index, row]));
    const skills = [
      { skill: 'hew', level, supports: ['s0', 's1'] },
      { skill: 'comet', supports: ['s2', 's0'] },
    ];
    const stats = { resist: { physical: '30%', elemental: '20%' } };
    return {
      balance: { caps: { moreMultipliers: 16, statusPayloads: 8 } },
      attacks: { chop: { damage: '110%', speed: '90%', accuracy: '80%', stamina: '150%' } },
      statuses: {
        scald: { kind: 'damageOverTime', type: 'fire', rate: '20%', from: ['fire'], duration: '2s' },
        blight: { kind: 'damageOverTime', type: 'chaos', amount: 9, duration: '2s' },
        aura: { kind: 'modifier', duration: 'forever', stacking: 'stack', ...held },
      },
      skills: SKILLS,
      supports: named(supports, 's'),
      imprints: named(imprints, 'i'),
      items: {
        axe: { slot: 'hand', weapon: { damage: { physical: [20, 60] }, critChance: '5%', speed: '120%' } },
      },
      builds: {
        any: {
          stats,
          skills,
          items: ['axe'],
          imprints: Object.keys(named(imprints, 'i')),
          startsWith: ['aura'],
        },
      },
    };
  });

function forAnyBuild(check) {
  const property = fc.property(catalogs, (sections) => {
    const catalog = catalogOf(sections);
    const member = (...held) => explain({ build: 'any', with: held }, catalog).members[0];
    const compiler = new ScenarioCompiler(
      linkScenario(catalog, { build: 'any', encounter: 'yard' }).scenario,
    );
    check(member, compiler);
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
}

const calculator = createContext({ min: Math.min, max: Math.max });

/** Works a formula out as a reader would, at the low or the high end of its ranges. */
function workOut(formula, end) {
  const arithmetic = formula
    .replaceAll(/\[(\S+), (\S+)\]/g, `$${end + 1}`)
    .replaceAll(/(\d)s\b/g, '$1')
    .replaceAll(/(-?[\d.]+(?:e[+-]\d+)?)%/g, '($1 / 100)')
    .replaceAll(/\b[a-z]+\b(?!\()/gi, '')
    .replaceAll('×', '*')
    .replaceAll('÷', '/');
  return runInNewContext(arithmetic, calculator);
}

test('every formula works out to its value', () => {
  forAnyBuild((member) => {
    for (const { formula, value } of sheetsOf(member('aura=3')).flatMap((sheet) => sheet.stats)) {
      for (const [end, expected] of [value ?? Infinity].flat().entries()) {
        const worked = workOut(formula, end);
        const agrees =
          worked === expected || Math.abs(worked - expected) <= 1e-5 * Math.max(1, Math.abs(expected));
        expect(agrees, `${formula} is ${worked}, not ${expected}`).toBe(true);
      }
    }
  });
});

test("every hit of a fight is within its part's explained damage", () => {
  let hits = 0;
  forAnyBuild((member, { facts }) => {
    const { parts } = member();
    const events = [];
    new Fight(facts, { totals: true, record: (event) => events.push(event) }).run(1, 0);
    for (const hit of events.filter(({ kind }) => kind === 'hit')) {
      const { stats } = parts.find(({ skill, part }) => skill === hit.skill && part === hit.part);
      const value = (name, type = null) =>
        stats.find((found) => found.stat === name && found.type === type)?.value;
      for (const type of DAMAGE_TYPES) {
        const factor = (hit.crit ? value('critMultiplier') : 1) * (1 + (value('penetration', type) ?? 0));
        const [low, high] = value('damage', type) ?? [0, 0];
        expect(hit.byType[type] ?? 0).toBeGreaterThanOrEqual(low * factor - 1e-6);
        expect(hit.byType[type] ?? 0).toBeLessThanOrEqual(high * factor + 1e-6);
      }
      hits++;
    }
  });
  expect(hits).toBeGreaterThan(1000);
});

test('a fight is the same without the sources that are said not to apply', () => {
  let removed = 0;
  forAnyBuild((member, compiler) => {
    const fight = new Fight(compiler.facts);
    const before = { ...fight.run(1, 0) };
    const rows = sheetsOf(member()).flatMap((sheet) => sheet.rows);
    for (const source of compiler.members[0].plan.rowsBySource.keys()) {
      const own = rows.filter((row) => row.source === source);
      if (source.startsWith('status:') || own.some(({ applied }) => applied)) continue;
      expect(own).not.toEqual([]);
      compiler.unequip(0, source);
      removed++;
    }
    expect(fight.run(1, 0).dps).toBeCloseTo(before.dps, 6);
  });
  expect(removed).toBeGreaterThan(100);
});
