// Ticks, and the deaths that they bring, in a fight against a rival.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { nearly, play } from '../combat/arena';
import { bout, FOES, inEitherOrder, MENDING, VENOM } from './bouts';

const IDLE = '{ stats: { life: 100000 }, skills: [{ skill: poke, when: enemies > 5 }] }';

test('ticks, expiries and their reactions do the same against an idle rival as against an idle monster', () => {
  const pick = fc.constantFrom;
  const deed = pick(
    ...['keen', 'quick', 'firm', 'shell'].map((status) => ({ kind: 'payload', status, to: 'self' })),
    { kind: 'remove', status: 'firm', count: 1 },
    { kind: 'gain', resource: 'life', amount: 'dealt', to: 'self', on: 'tick' },
    { kind: 'gain', resource: 'life', amount: -3, to: 'self' },
  );
  const reaction = fc.tuple(pick('tick', 'expire'), deed).map(([on, deed]) => ({ on, ...deed }));
  const reactions = fc.array(reaction, { maxLength: 3 });
  const stacking = (stat, increased) => ({
    kind: 'modifier',
    duration: '1s',
    stacking: 'stack',
    maxStacks: 3,
    modifiers: [{ stat, increased }],
  });
  const opener = (form, status, behaviors) => ({
    form,
    lands: 'start',
    lane: status,
    cooldown: '4s',
    applies: [{ status }],
    behaviors,
  });
  fc.assert(
    fc.property(reactions, fc.boolean(), (behaviors, ofBleed) => {
      const changes = {
        statuses: {
          keen: stacking('damage', '50%'),
          quick: stacking('speed', '25%'),
          firm: stacking('damageTaken', '-20%'),
          shell: { kind: 'ward', amount: 4, duration: '1s' },
          bleed: { ...parse(VENOM), duration: '3s' },
          mending: { ...parse(MENDING), duration: '3s' },
          venom: parse(VENOM),
        },
        skills: {
          cut: opener('strike', 'bleed', ofBleed ? behaviors : []),
          cure: opener('buff', 'mending', ofBleed ? [] : behaviors),
        },
        builds: {
          hero: { startsWith: ['venom'], skills: ['cut', 'cure', 'jab'].map((skill) => ({ skill })) },
          foe: parse(IDLE),
        },
      };
      const outcome = (fight) => ({
        dealt: fight.dealt,
        taken: fight.taken,
        healed: fight.of('heal').reduce((sum, { amount }) => sum + amount, 0),
      });
      const expected = nearly(outcome(play(bout(changes, FOES.monster))));
      for (const iteration of [0, 1]) expect(outcome(play(bout(changes), iteration))).toEqual(expected);
    }),
    { seed: 19, numRuns: 100 },
  );
});

test('one whom a tick has killed is not healed by the next', () => {
  const pack = bout(`statuses: { mending: ${MENDING}, venom: ${VENOM} }
builds:
  hero: { stats: { life: 10 }, skills: [{ skill: jab }], startsWith: [venom, mending] }
  foe: ${IDLE}`);
  inEitherOrder(pack, { outcome: 'lost', seconds: 1 });
  for (const iteration of [0, 1]) expect(play(pack, iteration).of('heal')).toEqual([]);
});

test('a tick that kills the rival, and whose reaction kills its owner, is a draw', () => {
  const pack = bout(`statuses: { venom: ${VENOM} }
skills:
  cut:
    { form: strike, lands: start, cooldown: 60s, applies: [{ status: venom }],
      behaviors: [{ kind: gain, on: tick, resource: life, amount: -100, to: self }] }
builds:
  hero: { stats: { life: 100 }, skills: [{ skill: cut }] }
  foe: { stats: { life: 10 }, skills: [{ skill: poke, when: enemies > 5 }] }`);
  inEitherOrder(pack, { outcome: 'drawn', seconds: 1 });
});

test('a tick on a rival is no landing, and so holds back no stun', () => {
  const pack = bout(`statuses:
  dazed: { kind: stun, duration: 0.5s }
  bleed: { kind: damageOverTime, type: physical, amount: 1, duration: 60s, interval: 1s }
skills:
  jab:
    applies: [{ status: dazed }]
    behaviors: [{ kind: trigger, skill: pop, on: hit, when: { targetHas: dazed } }]
builds: { foe: { stats: { life: 100000 }, startsWith: [bleed], skills: [{ skill: poke, when: enemies > 5 }] } }`);
  for (const iteration of [0, 1]) expect(play(pack, iteration).of('hit')).toHaveLength(20);
});

test.each(['3s', '3.5s'])(
  'one whom a tick kills still lands, though a status of %s ends or not',
  (duration) => {
    const pack = bout(`statuses:
  venom: { kind: damageOverTime, type: chaos, amount: 100, duration: 60s, interval: 1s }
  glow: { kind: modifier, duration: ${duration}, modifiers: [] }
skills: { sting: { form: strike, lands: start, cooldown: 60s, applies: [{ status: venom }] } }
builds:
  hero: { stats: { life: 300 }, skills: [{ skill: jab }] }
  foe: { stats: { life: 300 }, startsWith: [glow], skills: [{ skill: sting }] }`);
    inEitherOrder(pack, { outcome: 'drawn', seconds: 3 });
  },
);

test("a blow that an expiry triggers comes after the rival's own expiries", () => {
  const pack = bout(
    `statuses:
  charge: { kind: modifier, duration: 2s, modifiers: [] }
  shell: { kind: ward, amount: 20, duration: 1s }
skills:
  halo:
    { form: buff, lands: start, cooldown: 60s, applies: [{ status: charge }],
      behaviors: [{ kind: trigger, on: expire, skill: pop }, { kind: payload, on: expire, status: shell, to: self }] }
builds: { hero: { stats: { life: 40 }, skills: [{ skill: halo }] } }`,
    { build: 'hero' },
  );
  // The ward takes 20 of the 50.
  inEitherOrder(pack, { outcome: 'timedOut' });
});
