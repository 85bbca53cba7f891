// A march must leave an actor where single steps would.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { kind, named, pick, record, some, time, whole } from './arbitraries';
import { nearly, play } from './arena';

const CHILL = { kind: 'modifier', duration: 'forever', modifiers: [{ stat: 'moveSpeed', more: '-50%' }] };

test.each([
  ['lands', { time: '1s' }],
  ['is decided on', { lands: 'start', firstAfter: '1s' }],
])('a chill that %s as a step ends slows the very next step', (_, timing) => {
  const fight = play({
    statuses: { chill: CHILL },
    skills: {
      jab: {
        form: 'burst',
        range: 30,
        cooldown: '1h',
        damage: { cold: 1 },
        applies: [{ status: 'chill' }],
        ...timing,
      },
      bite: { form: 'strike', damage: { physical: 1 } },
    },
    monsters: {
      post: { archetype: 'brute', stats: { life: 99, moveSpeed: 4 }, skills: [{ skill: 'bite' }] },
    },
    encounters: { yard: { duration: '12s', waves: [{ monsters: [{ monster: 'post', at: [20, 0] }] }] } },
  });
  // Four units in the first second, and the other 14 at half the speed.
  expect(fight.of('start', 1)[0].time).toBeCloseTo(1 + 7, 6);
});

test('a march that is over leaves nothing to wake its actor', () => {
  const fight = play(`
balance: {pollTime: 1s}
skills: {poke: {form: strike, cooldown: 1min, damage: {fire: 1}}}
builds: {hero: {skills: [{skill: poke}, {skill: jab, when: time > 9s}]}}
encounters:
  yard:
    duration: 12s
    waves: [{monsters: [{monster: post, at: [10, 0]}]}, {start: 8.6s, monsters: [{monster: post, at: [30, 0]}]}]`);
  // It walks until 2s, pokes until 3s, and then looks each second.
  expect(fight.of('start').map(({ time }) => time)).toEqual([2, 10]);
});

const status = pick('pace', 'hold');
const timing = { lands: pick('start'), cooldown: time(0, 30) };
const monster = record({
  archetype: pick('brute', 'archer', 'skirmisher', 'healer', 'caster'),
  stats: record({ life: whole(50, 500), moveSpeed: whole(1, 5) }),
  skills: fc.shuffledSubarray([{ skill: 'bite' }, { skill: 'spit' }, { skill: 'howl' }], { minLength: 1 }),
});
const group = record({
  monster: pick('m0', 'm1'),
  at: fc.tuple(whole(8, 25), whole(-9, 9)),
  count: whole(1, 3),
  scatter: whole(0, 2),
});
const approach = record({
  statuses: record({
    pace: kind('modifier', {
      duration: time(2, 15),
      modifiers: fc.tuple(record({ stat: pick('moveSpeed'), more: pick('-100%', '-30%', '50%') })),
    }),
    hold: record({ kind: pick('root', 'stun', 'silence'), duration: time(1, 8) }),
  }),
  skills: record({
    jab: record(
      {
        form: pick('burst', 'projectile'),
        range: pick(3, 12, 40),
        time: pick('0.25s', '0.3s', '1s'),
        damage: fc.constant({ cold: 20 }),
        applies: some(record({ status, chance: pick('20%', '100%') }), 1),
      },
      { ...timing, push: whole(0, 1) },
    ),
    bite: fc.constant({ form: 'strike', damage: { physical: 1 } }),
    spit: record(
      { form: pick('projectile'), range: whole(4, 9), damage: fc.constant({ chaos: 1 }) },
      { cooldown: time(0, 30), cost: fc.constant({ mana: 60 }) },
    ),
    howl: record(
      {
        form: pick('buff'),
        time: pick('0.25s'),
        cooldown: time(10, 40),
        applies: fc.constant([{ status: 'pace', to: 'party' }]),
      },
      { lands: pick('start') },
    ),
  }),
  monsters: named(['m0', 'm1'], monster),
  encounters: record({
    yard: record({
      duration: pick('10s'),
      waves: some(record({ start: time(0, 30), monsters: some(group, 2, 1) }), 2, 1),
    }),
  }),
});

test('a fight is the same whether its actors march or go a step at a time', () => {
  // One whose defense reads the fight never marches.
  const wary = (entry) => ({ ...entry, stats: { ...entry.stats, armor: '0 * time' } });
  fc.assert(
    fc.property(approach, (pack: any) => {
      const monsters = { m0: wary(pack.monsters.m0), m1: wary(pack.monsters.m1) };
      const stepwise = play({ ...pack, monsters, builds: { hero: wary({ skills: [{ skill: 'jab' }] }) } });
      // A replay rounds its places, which may tip either way.
      const eventsOf = ({ events }) => events.map(({ to: _to, from: _from, ...event }) => event);
      const marched = play(pack);
      expect([eventsOf(marched), marched.totals]).toEqual(nearly([eventsOf(stepwise), stepwise.totals]));
    }),
    { seed: 20_270_104, numRuns: Number(process.env.PROPERTY_RUNS ?? 100), endOnFailure: true },
  );
});
