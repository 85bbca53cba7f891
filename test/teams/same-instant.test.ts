// What a build does at an instant when its rival lands too.
import fc from 'fast-check';
import { test } from 'vitest';
import { parse } from 'yaml';
import { check, play } from '../combat/arena';
import { bout, FOES, inEitherOrder, MENDING, VENOM } from './bouts';

const DOUBLED = '{ stat: damage, more: 100% }';
const EXPOSED = '{ stat: damageTaken, more: 100% }';
const IMMUNE = '{ stat: damageTaken, more: -100% }';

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
    `statuses: { mending: ${MENDING} }
builds: { hero: { stats: { life: 15 }, skills: [{ skill: jab }], startsWith: [mending] } }`,
    { outcome: 'timedOut', taken: 100 },
  ],
  [
    "a tick heals before the hit that would kill, though an enemy's pet dies of a tick",
    `statuses: { mending: ${MENDING}, venom: ${VENOM} }
skills:
  call: { form: summon, lane: off, lands: start, cooldown: 60s, summon: { monster: pet } }
  decay: { form: buff, lands: start, cooldown: 60s, applies: [{ status: venom }] }
monsters: { pet: { archetype: brute, stats: { life: 20 }, skills: [{ skill: decay }] } }
builds:
  hero: { stats: { life: 15 }, skills: [{ skill: jab }], startsWith: [mending] }
  foe: { stats: { life: 100000 }, skills: [{ skill: poke }, { skill: call }] }`,
    { outcome: 'timedOut', taken: 100 },
  ],
  [
    'the older tick heals before the newer would kill',
    `statuses: { mending: ${MENDING}, venom: ${VENOM} }
skills: { poke: { lands: start, cooldown: 60s, damage: { physical: 95 }, applies: [{ status: venom }] } }
builds: { hero: { stats: { life: 100 }, skills: [{ skill: jab }], startsWith: [mending] } }`,
    { outcome: 'timedOut', taken: 95 + 10 * 10 },
  ],
  [
    'a reaction knows what a tick healed',
    `statuses: { mending: ${MENDING} }
skills:
  poke: { time: 0.5s, cooldown: 60s, damage: { physical: 500 } }
  cure:
    { form: buff, lands: start, cooldown: 60s, applies: [{ status: mending }],
      behaviors: [{ kind: gain, on: tick, resource: life, amount: -dealt, to: self }] }
builds: { hero: { skills: [{ skill: cure }] } }`,
    { taken: 500 + 10 * 10 },
  ],
  [
    'a guard that each tick renews keeps its stacks',
    `statuses:
  venom: ${VENOM}
  firm: { kind: modifier, duration: 1s, stacking: stack, maxStacks: 5, modifiers: [{ stat: damageTaken, increased: -10% }] }
skills:
  cut:
    { form: strike, lands: start, cooldown: 60s, applies: [{ status: venom }],
      behaviors: [{ kind: payload, on: tick, status: firm, to: self }] }
builds: { hero: { skills: [{ skill: cut }] } }`,
    { taken: 9 + 8 + 7 + 6 + 6 * 5 },
  ],
  [
    'every third point of rage from hits taken is answered',
    `resources: { rage: { max: 100, start: 0 } }
skills: { poke: { hits: 3 } }
passives:
  knack:
    behaviors:
      - { kind: gain, on: struck, resource: rage, amount: 1 }
      - { kind: trigger, on: struck, skill: pop, when: rage >= 3 }
      - { kind: gain, on: struck, resource: rage, amount: -3, when: rage >= 3 }
builds: { hero: { skills: [{ skill: jab }], passives: [knack] } }`,
    { dealt: 10 * (100 + 50) },
  ],
  [
    'a block that is kept in a pool stops one hit of five',
    `resources: { block: { max: 1 } }
skills: { poke: { hits: 5 } }
passives:
  knack:
    modifiers: [{ stat: damageTaken, more: -100% * block }]
    behaviors: [{ kind: gain, on: struck, resource: block, amount: -1 }]
builds: { hero: { skills: [{ skill: jab }], passives: [knack] } }`,
    { taken: 49 * 10 },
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

test.each([
  ['its entry in the list', { listed: { when: { lacks: 'guard' } } }],
  ['its skill', { skill: { when: { lacks: 'guard' } } }],
  ['the reaction that gives it', { reaction: { when: 'stacks(guard) == 0' } }],
])("a guard that lands with a rival's hit never stops it, though %s tests for it", (_, tests) => {
  const applies = [{ status: 'guard', ...tests.reaction }];
  const pack = bout({
    statuses: { guard: { kind: 'modifier', duration: '0.5s', modifiers: [parse(IMMUNE)] } },
    skills: { brace: { form: 'buff', time: '1s', applies, ...tests.skill } },
    builds: { hero: { stats: { life: 10 }, skills: [{ skill: 'brace', ...tests.listed }] } },
  });
  inEitherOrder(pack, { outcome: 'lost', seconds: 1 });
});

test.each([
  ['its own stacks', 'self', '[]', 'stacks(mark)'],
  ["its attacker's stacks", 'target', '[]', 'target.stacks(mark)'],
  ['a stat of the pack', 'self', '[{ stat: poise, flat: 1 }]', 'poise'],
])('a build whose defense reads %s draws with its mirror', (_, to, modifiers, reads) => {
  const pack = bout(
    `stats: { poise: { unit: number } }
statuses: { mark: { kind: modifier, duration: 0.5s, modifiers: ${modifiers} } }
passives: { knack: { modifiers: [{ stat: damageTaken, more: '-50% * ${reads}' }] } }
skills: { jab: { applies: [{ status: mark, to: ${to} }] } }
builds: { hero: { stats: { life: 300 }, skills: [{ skill: jab }], passives: [knack] } }`,
    { build: 'hero' },
  );
  inEitherOrder(pack, { outcome: 'drawn', seconds: 3 });
});

test('what a use triggers as it begins lands once the rival has decided', () => {
  const pack = bout(
    `skills: { jab: { when: life.share > 60%, behaviors: [{ kind: trigger, on: begin, skill: pop }] } }
builds: { hero: { stats: { life: 100 }, skills: [{ skill: jab }] } }`,
    { build: 'hero' },
  );
  inEitherOrder(pack, { outcome: 'drawn', seconds: 1 });
  pack.builds.hero.stats.life = 50;
  inEitherOrder(pack, { outcome: 'drawn', dealt: 50, taken: 50 });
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

test('a build that strikes back draws with its mirror', () => {
  const pack = bout(
    `passives: { knack: { behaviors: [{ kind: trigger, on: struck, skill: pop }] } }
builds: { hero: { stats: { life: 420 }, skills: [{ skill: jab }], passives: [knack] } }`,
    { build: 'hero' },
  );
  // Each has 20 left after its third jab, and the answer takes that.
  inEitherOrder(pack, { outcome: 'drawn', seconds: 3 });
});

test.each([
  [
    'cleanses the poison that it gives',
    `statuses: { venom: { kind: damageOverTime, type: chaos, amount: 50, duration: 5s, interval: 0.5s } }
skills: { jab: { applies: [{ status: venom }], behaviors: [{ kind: remove, status: venom }] } }`,
  ],
  [
    'purges the haste that it gains',
    `statuses: { quick: { kind: modifier, duration: 5s, modifiers: [{ stat: speed, more: 100% }] } }
skills:
  jab: { applies: [{ status: quick, to: self }], behaviors: [{ kind: remove, status: quick, from: target }] }`,
  ],
  [
    'burns the mana that a landing pays',
    `skills:
  jab:
    { cost: { mana: 20 }, pays: end, damage: { physical: 10 * target.mana },
      behaviors: [{ kind: gain, resource: mana, amount: -100, to: target }] }`,
  ],
])('a build that %s draws with its mirror', (_, changes) => {
  const builds = '\nbuilds: { hero: { stats: { life: 500 }, skills: [{ skill: jab }] } }';
  inEitherOrder(bout(changes + builds, { build: 'hero' }), { outcome: 'drawn' });
});

test('a guard that a use triggers as it begins meets a blow that lands at its start', () => {
  const pack =
    bout(`statuses: { guard: { kind: modifier, duration: 0.5s, modifiers: [{ stat: damageTaken, more: -50% }] } }
skills:
  brace: { form: buff, applies: [{ status: guard }] }
  jab: { behaviors: [{ kind: trigger, on: begin, skill: brace }] }
  poke: { lands: start }`);
  inEitherOrder(pack, { taken: 10 * 5 });
});
