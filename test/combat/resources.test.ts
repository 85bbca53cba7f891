import { expect, test } from 'vitest';
import { hero, knack, play } from './arena';
import { biter, lists, RAGE, strike, watch } from './script';

const pool = (fields) => `\nresources: { heat: { ${fields} } }`;
/** What the pool holds at each of six hits, two seconds apart. */
const readings = (fields, rest = '', skill = '') =>
  watch(`skills: { jab: ${strike('heat', `time: 2s, ${skill}`)} }${pool(fields)}${rest}`).blows();
const spender = (cost, fields) =>
  watch(`skills: { jab: ${strike(1, `time: 1s, cost: { heat: ${cost} }`)} }${pool(fields)}`);

test('a pool starts full unless it says otherwise, and regenerates up to its size or down to nothing', () => {
  expect(readings('max: 30')[0]).toBe(30);
  expect(readings('max: 30, start: 500')[0]).toBe(30);
  expect(readings('max: 30, start: 5, regen: 10% * heat.max')).toEqual([11, 17, 23, 29, 30, 30]);
  expect(readings('max: 30, regen: -4')).toEqual([22, 14, 6, 0, 0, 0]);
});

test('lumps come at each `every`, before the landings of that instant', () => {
  expect(readings('start: 0, regen: 5, every: 4s')).toEqual([0, 20, 20, 40, 40, 60]);
});

test('a lump has the rate of its instant, after statuses end', () => {
  const rushed = (duration) =>
    readings(
      'start: 0, regen: 1, every: 4s',
      `\nstatuses: { rush: { kind: modifier, duration: ${duration}, modifiers: [{ stat: heatRegen, more: 100% }] } }` +
        hero(`startsWith: [rush], ${lists('jab')}`),
    );
  expect(rushed('4s')).toEqual([0, 4, 4, 8, 8, 12]);
  expect(rushed('4.001s')).toEqual([0, 8, 8, 12, 12, 16]);
});

test('waiting for a cost is exact', () => {
  expect(spender(10, 'start: 0, regen: 3').starts()).toEqual([3.333333, 6.666667, 10]);
  expect(spender(30, 'start: 0, regen: 10, every: 2s').starts()).toEqual([4, 6, 10]);
  expect(spender(30, 'max: 20, regen: 10').starts()).toEqual([]);
});

test('`delay` holds regeneration back after a loss', () => {
  expect(spender(10, 'max: 10, regen: 5, delay: 1.5s').starts()).toEqual([0, 3.5, 7, 10.5]);
  expect(spender(10, 'max: 10, regen: 5, every: 2s, delay: 3s').starts()).toEqual([0, 4, 8]);
});

test('a pool that absorbs takes damage after wards and before life', () => {
  const fight = watch(`
skills: { bite: ${strike(50, 'time: 3s')} }${biter()}${pool('max: 60, regen: 10, delay: 2s, absorbs: true')}
statuses: { aegis: { kind: ward, amount: 70, duration: forever } }${hero('startsWith: [aegis]')}`);
  // The ward takes 50 and 20. The pool takes 30, then 30 + 10, and then 10.
  expect(fight.of('hit').map(({ life }) => life)).toEqual(
    [1000, 1000, 990, 950].map((life) => expect.closeTo(life)),
  );
  expect(fight.taken).toBeCloseTo(200);
});

test('a pool has stats of its own, and a smaller size cuts it down', () => {
  const shrinking =
    '\nstatuses: { chill: { kind: modifier, duration: 1s, modifiers: [{ stat: heat, more: -50% }] } }';
  const skill = 'behaviors: [{ kind: payload, status: chill, to: self, cooldown: 1min }]';
  const rest = shrinking + knack('modifiers: [{ stat: heat, flat: 20 }, { stat: heatRegen, flat: 2 }]');
  expect(readings('max: 20', rest, skill).slice(0, 3)).toEqual([40, 22, 26]);
});

test('the section may tune mana, and monsters have every resource', () => {
  const fight = watch(`
skills: { jab: ${strike('mana')}, bite: ${strike(1, 'time: 1s, cost: { heat: 40 }')} }${biter()}
resources: { mana: { max: 50, start: 10, regen: 1 }, heat: {} }`);
  expect(fight.blows('jab').slice(0, 2)).toEqual([12, 14]);
  expect(fight.starts('bite')).toEqual([0, 1]);
});

test('results give gains by source, spending and overflow', () => {
  const { totals } = watch(`
skills: { jab: ${strike(1, 'time: 2s, cost: { heat: 10 }, behaviors: [{ kind: gain, resource: heat, amount: 9 }]')} }
${pool('regen: 1')}`);
  // Each use leaves room for 10: 2 come with time, and then 8 of the 9.
  expect(totals.resources).toMatchObject([{ resource: 'heat', spent: 60 }]);
  expect(totals.gains).toMatchObject([
    { source: 'jab', gained: expect.closeTo(48), overflow: expect.closeTo(6) },
    { source: 'regen', gained: expect.closeTo(12), overflow: expect.closeTo(0) },
  ]);
});

test('what a reaction takes from its own pool is spending', () => {
  const { totals } = watch(pool('') + knack('behaviors: [{ kind: gain, resource: heat, amount: -30 }]'));
  expect(totals.resources).toMatchObject([{ resource: 'heat', spent: 100 }]);
});

test("a gain is booked to the member whose pool it fills, and a minion's to nobody", () => {
  const { totals } = watch(`
skills:
  shout: { form: buff, cooldown: 1min, behaviors: [{ kind: gain, on: use, resource: rage, amount: 10, to: party }] }
  call: { form: summon, cooldown: 1min, summon: { monster: wolf } }
  bite: ${strike(1, 'behaviors: [{ kind: gain, resource: rage, amount: 5 }]')}${RAGE}
monsters: { wolf: { archetype: brute, stats: { life: 9 }, ${lists('bite')} } }
builds: { idler: {}, hero: { ${lists('call', 'shout')} } }
parties: { band: { members: [{ build: idler }, { build: hero }] } }`);
  expect(totals.gains).toEqual(
    [0, 1].map((member) => ({ member, resource: 'rage', source: 'shout', gained: 10, overflow: 0 })),
  );
});

test('what a member regenerated is counted up to its death', () => {
  const { totals } = play(`
resources: {rage: {max: 10, start: 0, regen: 4}}
monsters: {post: {archetype: brute, stats: {life: 1e6}, skills: [{skill: jab}]}}
builds: {hero: {stats: {life: 100}, skills: [{skill: jab}]}}`);
  // The second jab kills it, at 4s.
  expect(totals.gains).toMatchObject([
    { resource: 'rage', source: 'regen', gained: expect.closeTo(10), overflow: expect.closeTo(6) },
  ]);
});

test('one who waits for the shield of a post wakes as it breaks', () => {
  const fight = play(`
resources: {shield: {max: 0, absorbs: true}}
builds: {one: {skills: [{skill: jab}]}, other: {skills: [{skill: jab, when: target.shield == 0}]}}
parties: {band: {members: [{build: one}, {build: other}]}}
monsters: {post: {archetype: dummy, stats: {shield: 100}}}`);
  expect(fight.of('start', 1)[0].time).toBe(4);
});
