// Ticks on a post are paid in sums. A recorded fight pays each in its turn, so the two must agree.
import { Fight } from '@quintain/combat';
import { ScenarioCompiler } from '@quintain/compiler';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { kind, named, percent, pick, record, some, time, whole } from './arbitraries';
import { hero, jab, link, nearly } from './arena';

function fightOf(pack, options = {}) {
  const fight = new Fight(new ScenarioCompiler(link(pack).scenario).facts, { totals: true, ...options });
  return (iteration = 0) => ({ ...fight.run(1, iteration), totals: fight.takeTotals() });
}

const burn = (fields, others = '') =>
  `\nstatuses: {burn: {kind: damageOverTime, type: fire, amount: 10, ${fields}}, ${others}}`;
const once = (statuses) => jab(`form: strike, damage: {cold: 0}, cooldown: 1min, applies: [${statuses}]`);

test('each tick is in the slice of the timeline in which it fell', () => {
  // It lands at 2s, and ticks at 4s, 6s and 8s. The last 1.5 seconds are paid at 9.5s.
  const { totals } = fightOf(once('{status: burn}') + burn('duration: 7.5s, interval: 2s'))();
  expect(totals.timeline.damage).toEqual(nearly([0, 0, 0, 20, 0, 20, 0, 20, 0, 15, 0, 0]));
  expect(totals.counts.ticks).toBe(4);
  expect(totals.uptimes).toMatchObject([{ status: 'burn', seconds: 7.5 }]);
});

test('each tick meets the defense of its own time', () => {
  const shock = 'shock: {kind: modifier, duration: 3s, modifiers: [{stat: damageTaken, more: 100%}]}';
  const { dps } = fightOf(once('{status: burn}, {status: shock}') + burn('duration: 8s', shock))();
  // The tick at 5s comes before the shock's end.
  expect(12 * dps).toBeCloseTo(3 * 20 + 5 * 10);
});

test.each([
  ['{status: burn}, {status: shock}', 2.5 * 20],
  ['{status: shock}, {status: burn}', 2 * 20 + 0.5 * 10],
])('statuses that end at one instant do so oldest first: %s', (statuses, dealt) => {
  const shock = 'shock: {kind: modifier, duration: 2.5s, modifiers: [{stat: damageTaken, more: 100%}]}';
  expect(12 * fightOf(once(statuses) + burn('duration: 2.5s', shock))().dps).toBeCloseTo(dealt);
});

test("a status is gone after its last tick, before what another's tick sets off", () => {
  const pack =
    burn(
      'duration: 2s, stacking: stack',
      'itch: {kind: damageOverTime, type: fire, amount: 1, duration: 2s, interval: 2s, tables: [plain]}',
    ) +
    `
tables: {plain: [{name: graze, chance: 0%}]}
skills:
  jab: {form: strike, damage: {cold: 0}, cooldown: 1min, applies: [{status: burn}]}
  scratch: {extends: jab, applies: [{status: itch}], behaviors: [{kind: payload, on: tick, status: burn, cooldown: 1min}]}
builds: {one: {skills: [{skill: jab}]}, other: {skills: [{skill: scratch}]}}
parties: {band: {members: [{build: one}, {build: other}]}}`;
  // One stack burns from 1s to 3s, and then a new one until 5s.
  expect(12 * fightOf(pack)().dps).toBeCloseTo(20 + 2 + 20);
});

test('ticks meet a defense that comes to read the fight as a status ends', () => {
  const others = `shell: {kind: modifier, duration: 1s, modifiers: [{stat: armor, flat: 1}]},
  rot: {kind: modifier, duration: 20s, modifiers: [{stat: damageTaken, more: time * 10%, when: armor == 0}]}`;
  const { dps } = fightOf(
    once('{status: burn}, {status: shell}, {status: rot}') + burn('duration: 4s', others),
  )();
  // The ticks are at 3s, 4s, 5s and 6s, and the first comes before the shell's end.
  expect(12 * dps).toBeCloseTo(10 + 14 + 15 + 16);
});

test('a status that ends in the instant after a tick has paid that tick', () => {
  const pack =
    once('{status: burn}') +
    burn('duration: 3s + 0.00049ms, ticks: whole') +
    hero('skills: [{skill: jab, when: {targetLacks: burn}}]');
  expect(12 * fightOf(pack)().dps).toBeCloseTo(30);
});

test.each(['power', 'skill', 'tags'])('a status ends in time for a formula in a stat named %s', (stat) => {
  const pack =
    jab(
      `form: strike, damage: {cold: ${stat}}`,
      'light: {form: strike, time: 2s, cooldown: 1min, damage: {cold: 0}, applies: [{status: burn}]}',
    ) +
    burn('duration: 3s') +
    hero(`stats: {${stat}: 100 * target.stacks(burn)}, skills: [{skill: light}, {skill: jab}]`) +
    `\nstats: {${stat}: {}}`;
  // Only the jab at 4s finds it burning.
  expect(12 * fightOf(pack)().dps).toBeCloseTo(30 + 100);
});

test('a hundred times the ticks on a post are no more work', () => {
  const [few, many] = ['1s', '10ms'].map((interval) =>
    fightOf(once('{status: burn}') + burn(`duration: 8s, interval: ${interval}`))(),
  );
  expect(many.totals.counts.ticks).toBe(800);
  expect(many.events).toBe(few.events);
});

const RUNS = { seed: 20_270_104, numRuns: Number(process.env.PROPERTY_RUNS ?? 150), endOnFailure: true };
const DOTS = ['d0', 'd1', 'd2'];
const status = pick(...DOTS, 'shock', 'shock', 'rare');
const lasting = { duration: time(3, 40), maxStacks: whole(1, 9) };
const dot = kind(
  'damageOverTime',
  {
    ...lasting,
    type: pick('fire', 'physical'),
    rate: percent(0, 50),
    interval: time(1, 10),
    stacking: pick('refresh', 'stack', 'independent', 'strongest', 'pool'),
  },
  { ticks: pick('whole'), keepsClock: fc.boolean() },
);
const taking = (more) =>
  kind('modifier', { ...lasting, modifiers: fc.constant([{ stat: 'damageTaken', more }]) });
const behavior = fc.oneof(
  kind('remove', { status, from: pick('target'), chance: percent(0, 30) }),
  kind('payload', { status, on: pick('tick', 'expire', 'hit'), chance: percent(0, 10) }),
);
const skill = record(
  {
    form: pick('strike', 'burst'),
    time: time(1, 10),
    cooldown: time(0, 20),
    damage: fc.constant({ fire: [10, 90] }),
    applies: fc.uniqueArray(record({ status, chance: percent(20, 100) }), {
      selector: (one: any) => one.status,
      maxLength: 3,
    }),
  },
  { behaviors: some(behavior, 1), consumes: record({ status, from: pick('target') }) },
);
const listed = (id) =>
  record({ skill: pick(id) }, { when: pick(true, true, { targetLacks: 'd0' }, 'target.remains(d1) < 0.4s') });
const dottedPost = record({
  balance: fc.constant({ caps: { statusPayloads: 8 } }),
  statuses: record({
    ...Object.fromEntries(DOTS.map((id) => [id, dot])),
    shock: taking('30%'),
    // Each of these ends the deferring.
    rare: fc.oneof(taking('time * 1%'), kind('ward', { ...lasting, amount: whole(0, 99) }), dot, dot),
  }),
  skills: named(['jab', 'hook'], skill),
  builds: record({ hero: record({ skills: fc.tuple(listed('jab'), listed('hook')) }) }),
  encounters: fc.constant({
    yard: { duration: '20s', waves: [{ monsters: [{ monster: 'post', at: [1, 0], count: 2 }] }] },
  }),
});

test('a fight is the same whether its ticks are deferred or not, and to the last digit whatever is collected', () => {
  let saved = 0;
  fc.assert(
    fc.property(dottedPost, (pack) => {
      const [inTurn, fresh] = [fightOf(pack, { record() {} })(), fightOf(pack)()];
      expect({ ...fresh, events: 0 }).toEqual(nearly({ ...inTurn, events: 0 }));
      if (fresh.events < 0.8 * inTurn.events) saved++;

      const used = fightOf(pack);
      for (const iteration of [1, 2, 3]) used(iteration);
      expect(used()).toEqual(fresh);
      expect(new Fight(new ScenarioCompiler(link(pack).scenario).facts, {}).run(1, 0).dps).toBe(fresh.dps);
    }),
    RUNS,
  );
  expect(saved).toBeGreaterThan(RUNS.numRuns / 5);
});
