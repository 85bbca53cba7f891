// After many builds a domain replays a tape. Its facts must be those of a first build, to the last bit.
import { ScenarioCompiler } from '@quintain/compiler';
import { Fight } from '@quintain/combat';
import { orRefusal, Refusal } from '@quintain/model';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { link } from '../combat/arena';

const IDS = ['a', 'b', 'c', 'd'];
const MOST_STACKS = 7;
const percent = fc
  .integer({ min: -40, max: 40 })
  .map((tenths) => `${tenths * 1.3}%`.replace(/(\.\d)\d+/, '$1'));
const scaled = fc.constantFrom(
  'damage',
  'speed',
  'critChance',
  'critMultiplier',
  'cost',
  'cooldown',
  'duration',
  'healingDone',
  'accuracy',
  'armor',
  'damageTaken',
  'life',
  'manaRegen',
  'might',
  'might',
  'might',
);
const modifier = fc.oneof(
  fc.record({ stat: scaled, more: percent }),
  fc.record({ stat: scaled, increased: percent }),
  fc.record({
    stat: fc.constantFrom('might', 'armor', 'cost', 'life'),
    flat: fc.integer({ min: -9, max: 9 }),
  }),
  fc.record({ stat: fc.constantFrom('critChance', 'leech'), flat: percent }),
  fc.constantFrom(
    { stat: 'damage', type: 'cold', flat: [1, 3] },
    { stat: 'damage', more: '-25%' },
    { stat: 'resist', type: 'fire', flat: '11%' },
    { stat: 'damage', more: '3%', when: 'target.life.share < 50%' },
    { stat: 'armor', flat: 'might / 3', when: 'might > 12' },
    { stat: 'speed', increased: '7%', perStack: false },
  ),
);

/** The skills read `might` in each of the ways that decide what is built. */
const packOf = (modifiers) => ({
  stats: { might: { base: 10 } },
  curves: { ramp: { 0: 1, 20: 3 } },
  tables: {
    swing: [
      { name: 'crit', chance: 'critChance' },
      { name: 'glance', chance: '(might - 10) / 100', damage: '50%' },
    ],
  },
  statuses: {
    ...Object.fromEntries(
      IDS.map((id, at) => [
        id,
        {
          kind: 'modifier',
          duration: '2s',
          stacking: 'independent',
          maxStacks: MOST_STACKS,
          modifiers: modifiers[at],
        },
      ]),
    ),
    burn: { kind: 'damageOverTime', type: 'fire', rate: '20%', duration: '2s' },
  },
  skills: {
    jab: {
      form: 'strike',
      time: '0.2s',
      critChance: '10%',
      cost: { mana: 2 },
      damage: { physical: [5, 9], fire: 'might - 8' },
      impact: { form: 'burst', damage: { cold: 'curve(ramp, might) + time' } },
      applies: [...IDS.map((status) => ({ status, to: 'self', chance: '50%' })), { status: 'burn' }],
    },
    hook: {
      form: 'strike',
      cooldown: '1s',
      tables: ['swing'],
      when: 'floor(might + time) / 2 == floor((might + time) / 2)',
      hits: 'might / 8',
      damage: { physical: 10 },
      damagePerLevel: '10%',
    },
    mend: { form: 'heal', cooldown: '3s', heal: '100 / abs(might - 24)' },
  },
  monsters: { post: { archetype: 'dummy', stats: { life: 20_000 } } },
  encounters: { yard: { duration: '20s', waves: [{ monsters: [{ monster: 'post', at: [1, 0] }] }] } },
  balance: { caps: { moreMultipliers: 16, statusPayloads: 8 } },
  builds: {
    hero: {
      stats: { armor: 50, mana: 30, manaRegen: 12 },
      skills: [{ skill: 'mend' }, { skill: 'hook', level: 'might / 4' }, { skill: 'jab' }],
    },
  },
});
const scenarios = fc
  .array(fc.array(modifier, { minLength: 1, maxLength: 3 }), { minLength: IDS.length, maxLength: IDS.length })
  .map((modifiers) => link(JSON.parse(JSON.stringify(packOf(modifiers)))).scenario);

/** With the numbers that their formulas give for `user` against `target`. */
function factsAt({ members: [actor], facts }, held, [user, target]) {
  for (const status of facts.statuses) actor.admit(status);
  const stacks = Int32Array.from(facts.statuses, ({ id }) => held[IDS.indexOf(id)] ?? 0);
  const domains = [actor.vitals, actor.defense, ...actor.skills.flatMap(({ use, part }) => [use, part])];
  return domains.map((domain) => {
    const built = orRefusal(() => domain.get(stacks));
    if (built instanceof Refusal) return built.message;
    return JSON.stringify(built, (key, value) => {
      value?.live?.update(user, target, null);
      return key === 'live' ? value !== null : value?.holds ? value.holds(user, target) : value;
    });
  });
}

test('facts are those of a first build, whatever was built before', () => {
  const held = fc.array(fc.nat(MOST_STACKS), { minLength: IDS.length, maxLength: IDS.length });
  fc.assert(
    fc.property(scenarios, fc.nat(), (scenario, seed) => {
      const worn = new ScenarioCompiler(scenario);
      const actors = new Fight(new ScenarioCompiler(scenario).facts).open();
      for (const [at, stacks] of fc.sample(held, { seed, numRuns: 110, unbiased: true }).entries()) {
        const facts = factsAt(worn, stacks, actors);
        if (at > 50 && at % 5 === 0)
          expect(facts).toEqual(factsAt(new ScenarioCompiler(scenario), stacks, actors));
      }
    }),
    { seed: 3, numRuns: 20, endOnFailure: true },
  );
});

test('a fight is the same, to its count of work, whatever was fought before', () => {
  const outcome = (fight, iteration) => {
    const summary = orRefusal(() => fight.run(1, iteration));
    if (summary instanceof Refusal) expect(summary.message).toContain('abs(might - 24)');
    return summary instanceof Refusal ? summary.message : [summary.dps, summary.healing, summary.events];
  };
  fc.assert(
    fc.property(scenarios, (scenario) => {
      const worn = new Fight(new ScenarioCompiler(scenario).facts);
      for (let iteration = 0; iteration < 5; iteration++) outcome(worn, iteration);
      expect(outcome(worn, 5)).toEqual(outcome(new Fight(new ScenarioCompiler(scenario).facts), 5));
    }),
    { seed: 4, numRuns: 15, endOnFailure: true },
  );
});

test('statuses that each multiply give their product, long after there are too many mixes to remember', () => {
  const ids = ['a', 'b', 'c', 'd', 'e', 'f'];
  const entry = (at) => ({
    kind: 'modifier',
    duration: '1s',
    stacking: 'stack',
    maxStacks: 20,
    modifiers: [{ stat: 'armor', more: `${at + 1}%` }],
  });
  const { members, facts } = new ScenarioCompiler(
    link({
      statuses: Object.fromEntries(ids.map((id, at) => [id, entry(at)])),
      builds: { hero: { skills: [], stats: { armor: 100 }, startsWith: ids } },
    }).scenario,
  );
  for (const status of facts.statuses) members[0]!.admit(status);
  const { defense } = members[0]!;
  const mixes = 60_000;
  let worst = 0;
  for (let mix = 0; mix < mixes; mix++) {
    const stacks = Int32Array.from(ids, (_, at) => Math.floor((mix * 1399) / 21 ** at) % 21);
    const armor = stacks.reduce((product, count, at) => product * (1 + (count * (at + 1)) / 100), 100);
    worst = Math.max(worst, Math.abs(defense.get(stacks).armor / armor - 1));
  }
  expect(worst).toBeLessThan(1e-12);
  // It has stopped remembering.
  expect(defense.builds).toBeLessThan(mixes);
});
