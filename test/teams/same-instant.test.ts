// What a build does at an instant when its rival lands too.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { check, play } from '../combat/arena';

const DOUBLED = '{ stat: damage, more: 100% }';
const EXPOSED = '{ stat: damageTaken, more: 100% }';
const IMMUNE = '{ stat: damageTaken, more: -100% }';
const FOES = { rival: { build: 'foe' }, monster: { monster: 'mob' } };

/** Ten seconds of jabs of 100, and of pokes of 10 that land with them. */
function bout(changes, foe = FOES.rival) {
  const { skills, builds, ...rest } = typeof changes === 'string' ? parse(changes) : changes;
  const poker = { stats: { life: 100_000 }, skills: [{ skill: 'poke' }] };
  const strike = (physical, more = {}) => ({ form: 'strike', time: '1s', damage: { physical }, ...more });
  return {
    ...rest,
    skills: {
      ...skills,
      jab: strike(100, skills?.jab),
      kick: strike(100, { lane: 'feet', ...skills?.kick }),
      poke: strike(10, skills?.poke),
      pop: strike(50, skills?.pop),
    },
    builds: { foe: poker, ...builds },
    monsters: { mob: { archetype: 'brute', ...poker } },
    encounters: { yard: { duration: '10s', waves: [{ monsters: [{ ...foe, at: [1, 0] }] }] } },
  };
}

const inEitherOrder = (pack, expected) => [0, 1].forEach((iteration) => check(pack, expected, iteration));

test.each([
  [
    'a debuff helps its next hit',
    `statuses: { exposed: { kind: modifier, duration: 0.5s, modifiers: [${EXPOSED}] } }
skills: { jab: { applies: [{ status: exposed }] } }
builds: { hero: { skills: [{ skill: jab }, { skill: kick }] } }`,
    { dealt: 10 * (100 + 200) },
  ],
  [
    'a buff that is gained after it was spent stays',
    `statuses: { keen: { kind: modifier, duration: 60s, modifiers: [${DOUBLED}] } }
skills:
  jab: { behaviors: [{ kind: remove, status: keen }] }
  hone: { form: buff, time: 1s, lane: off, applies: [{ status: keen }] }
builds: { hero: { skills: [{ skill: jab }, { skill: hone }] } }`,
    { dealt: 100 + 9 * 200 },
  ],
  [
    'a reaction sees the buff of the one before it',
    `statuses: { opening: { kind: modifier, duration: 0.5s, modifiers: [] } }
skills:
  jab:
    behaviors:
      - { kind: payload, status: opening, to: self }
      - { kind: trigger, skill: pop, on: hit, when: { has: opening } }`,
    { dealt: 10 * (100 + 50) },
  ],
  [
    'every third stack of a slow bursts',
    `statuses:
  chill: { kind: modifier, duration: 5s, stacking: stack, maxStacks: 5, modifiers: [{ stat: moveSpeed, more: -9% }] }
skills:
  jab:
    applies: [{ status: chill }]
    behaviors: [{ kind: trigger, skill: pop, on: hit, when: target.stacks(chill) >= 3 }]
  pop: { behaviors: [{ kind: remove, status: chill, from: target }] }`,
    { dealt: 10 * 100 + 3 * 50 },
  ],
  [
    'every second combo point is spent',
    `resources: { combo: { max: 5, start: 0 } }
skills:
  jab:
    behaviors:
      - { kind: gain, resource: combo, amount: 1 }
      - { kind: trigger, skill: pop, on: hit, when: combo >= 2 }
  pop: { behaviors: [{ kind: gain, resource: combo, amount: -2 }] }`,
    { dealt: 10 * 100 + 5 * 50 },
  ],
  [
    'a block stops one hit of five',
    `statuses:
  block: { kind: modifier, duration: 60s, modifiers: [${IMMUNE}], behaviors: [{ kind: remove, on: struck, status: block }] }
skills: { poke: { hits: 5 } }
builds: { hero: { skills: [{ skill: jab }], startsWith: [block] } }`,
    { taken: 49 * 10 },
  ],
  [
    'every third hit taken is answered',
    `statuses: { grudge: { kind: modifier, duration: 60s, stacking: stack, maxStacks: 5, modifiers: [] } }
skills: { jab: { time: 20s } }
passives:
  knack:
    behaviors:
      - { kind: payload, on: struck, status: grudge, to: self }
      - { kind: trigger, on: struck, skill: pop, when: stacks(grudge) >= 3 }
      - { kind: remove, on: struck, status: grudge, when: stacks(grudge) >= 3 }
builds: { hero: { skills: [{ skill: jab }, { skill: kick }], passives: [knack] } }`,
    { dealt: 10 * 100 + 3 * 50 },
  ],
  [
    'a tick heals before the hit that would kill',
    `statuses: { mending: { kind: healOverTime, duration: 60s, interval: 1s, amount: 10 } }
builds: { hero: { stats: { life: 15 }, skills: [{ skill: jab }], startsWith: [mending] } }`,
    { outcome: 'timedOut', taken: 100 },
  ],
])('as against a monster, %s', (_, changes, expected) => {
  check(bout(changes, FOES.monster), expected);
  inEitherOrder(bout(changes), expected);
});

test("a build's own buffs, marks and combo points deal the same to a rival as to a monster", () => {
  const pick = fc.constantFrom;
  const some = (item) => fc.array(item, { maxLength: 4 });
  const reaction = fc
    .tuple(
      pick(
        { kind: 'payload', status: 'keen', to: 'self' },
        { kind: 'remove', status: 'keen', count: 1 },
        { kind: 'payload', status: 'exposed' },
        { kind: 'remove', status: 'exposed', from: 'target' },
        { kind: 'payload', status: 'bleed' },
        { kind: 'gain', resource: 'combo', amount: 2 },
        { kind: 'gain', resource: 'combo', amount: -3 },
        { kind: 'trigger', skill: 'pop' },
      ),
      pick('use', 'hit', 'tick'),
      pick('1 > 0', 'stacks(keen) > 1', 'target.stacks(exposed) == 1', 'combo > 2'),
    )
    .map(([deed, on, when]) => ({ ...deed, on, when }));
  const skill = fc.record({ behaviors: some(reaction), hits: pick(1, 2) });
  const stacking = { kind: 'modifier', duration: '2s', stacking: 'stack', maxStacks: 3 };
  const lands = pick('start', 'end');
  fc.assert(
    fc.property(skill, skill, skill, lands, (jab, kick, pop, lands) => {
      const changes = {
        resources: { combo: { max: 5, start: 0 } },
        statuses: {
          keen: { ...stacking, modifiers: [parse(DOUBLED)] },
          exposed: { ...stacking, modifiers: [{ stat: 'damageTaken', increased: '20%' }] },
          bleed: { kind: 'damageOverTime', type: 'physical', amount: 7, duration: '3s', interval: '1s' },
        },
        skills: { jab: { ...jab, lands }, kick: { ...kick, lands }, pop, poke: { lands } },
        builds: { hero: { skills: [{ skill: 'jab' }, { skill: 'kick' }] } },
      };
      inEitherOrder(bout(changes), { dealt: play(bout(changes, FOES.monster)).dealt });
    }),
    { seed: 18, numRuns: 150 },
  );
});

test("a guard that lands with a rival's hit never stops it", () => {
  const pack = bout(`statuses: { guard: { kind: modifier, duration: 0.5s, modifiers: [${IMMUNE}] } }
skills: { brace: { form: buff, time: 1s, applies: [{ status: guard }] } }
builds: { hero: { skills: [{ skill: brace, when: { lacks: guard } }, { skill: brace }] } }`);
  inEitherOrder(pack, { taken: 100 });
});

test("a shield that a hit gives stops the rival's next hit, and not that of the same instant", () => {
  const pack = bout(`resources: { shield: { max: 10, start: 0, absorbs: true } }
skills: { jab: { behaviors: [{ kind: gain, resource: shield, amount: 10 }] } }
builds: { hero: { stats: { life: 10 }, skills: [{ skill: jab }] } }`);
  inEitherOrder(pack, { outcome: 'lost', seconds: 1 });
});

test('a stun that answers a hit cancels no landing of that instant', () => {
  const pack = bout(`statuses: { dazed: { kind: stun, duration: 0.5s } }
passives: { knack: { behaviors: [{ kind: payload, on: struck, status: dazed, when: time < 1.5s }] } }
builds:
  hero: { skills: [{ skill: jab }, { skill: kick }] }
  foe: { stats: { life: 100000 }, passives: [knack], skills: [{ skill: poke }] }`);
  // Both land at 1s, and then from 2.5s to 9.5s.
  inEitherOrder(pack, { dealt: 9 * 200 });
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

test('a build that strikes back draws with its mirror', () => {
  const pack = bout(
    `passives: { knack: { behaviors: [{ kind: trigger, on: struck, skill: pop }] } }
builds: { hero: { stats: { life: 420 }, skills: [{ skill: jab }], passives: [knack] } }`,
    { build: 'hero' },
  );
  // Each has 20 left after its third jab, and the answer takes that.
  inEitherOrder(pack, { outcome: 'drawn', seconds: 3 });
});
