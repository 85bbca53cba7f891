import { Fight } from '@quintain/combat';
import { linkScenario, ScenarioCompiler } from '@quintain/compiler';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogOf, check, play } from '../combat/arena';
import { randomDuel } from './duels';

const REVERSED = { won: 'lost', lost: 'won', drawn: 'drawn', timedOut: 'timedOut' };

function fights(catalog, build, rival, count) {
  const { scenario } = linkScenario(catalog, { build, encounter: `vs_${rival}` });
  const fight = new Fight(new ScenarioCompiler(scenario).facts, {});
  return Array.from({ length: count }, (_, iteration) => {
    const { outcome, seconds } = fight.run(1, iteration);
    return { outcome, seconds };
  });
}

const asTheRivalSawIt = ({ outcome, seconds }) => ({
  outcome: REVERSED[outcome],
  seconds: expect.closeTo(seconds, 4),
});

test.each([
  ['two builds', 'blue'],
  ['a build and its mirror', 'red'],
])('the duels of %s end the same, whichever side is the build', (_, other) => {
  const outcomes = new Set();
  fc.assert(
    fc.property(randomDuel, (pack) => {
      const catalog = catalogOf(pack);
      const ours = fights(catalog, 'red', other, 2);
      const theirs = fights(catalog, other, 'red', 2);
      expect(ours).toEqual(theirs.toReversed().map(asTheRivalSawIt));
      for (const { outcome } of ours) outcomes.add(outcome);
    }),
    { seed: 16, numRuns: 120 },
  );
  expect(outcomes.size).toBe(4);
});

const duel = (layers) =>
  catalogOf({
    ...layers,
    encounters: { vs_red: { duration: '60s', waves: [{ monsters: [{ build: 'red', at: [10, 0] }] }] } },
  });
const outcomesOf = (layers, count) => fights(duel(layers), 'red', 'red', count).map(({ outcome }) => outcome);

test('two who kill each other at one instant draw, whoever goes first', () => {
  const skills = { shot: { form: 'projectile', velocity: 5, damage: { fire: 250 } } };
  const catalog = duel({ skills, builds: { red: { skills: [{ skill: 'shot' }] } } });
  // The fourth shot leaves at 4s, and flies for 2s.
  expect(fights(catalog, 'red', 'red', 2)).toEqual(Array(2).fill({ outcome: 'drawn', seconds: 6 }));
});

test('an edge that only one can have goes to each in turn', () => {
  // The first to dash stops 4 short, and the second then arrives and strikes.
  const skills = { lunge: { form: 'dash', range: 6, damage: { physical: 1000 } } };
  expect(outcomesOf({ skills, builds: { red: { skills: [{ skill: 'lunge' }] } } }, 4)).toEqual([
    'lost',
    'won',
    'lost',
    'won',
  ]);
});

test('two who interrupt each other as they begin do not stop the clock', () => {
  const skills = {
    shout: { form: 'projectile', damage: { fire: 1 }, behaviors: [{ kind: 'interrupt', on: 'begin' }] },
  };
  expect(outcomesOf({ skills, builds: { red: { skills: [{ skill: 'shout' }] } } }, 1)).toEqual(['timedOut']);
});

const IDLE = ['enemies > 5', 'life.share < 1%', 'stacks(exposed) > 5', 'target.life.share < 1%'];
const ACTIVE = 'enemies > 0';
const EXPOSED = '{ stat: damageTaken, more: 100% }';
const SAPPED = '{ stat: damage, more: -50% }';

/** Ten jabs and ten kicks of 100, at a rival whose pokes of 10 would land at the same instants. Each side goes first once. */
const jabsAt = (when, on, modifiers, to = 'target') => {
  const pack = `
statuses: { exposed: { kind: modifier, duration: 0.5s, modifiers: [${modifiers}] } }
skills:
  jab:
    { form: strike, lands: start, time: 1s, damage: { physical: 100 },
      behaviors: [{ kind: payload, status: exposed, on: ${on}, to: ${to} }] }
  kick: { form: strike, lands: start, time: 1s, lane: feet, damage: { physical: 100 } }
  poke: { form: strike, lands: start, time: 1s, damage: { physical: 10 } }
builds:
  hero: { skills: [{ skill: jab }, { skill: kick }] }
  foe: { stats: { life: 100000 }, skills: [{ skill: poke, when: "${when}" }] }
encounters: { yard: { duration: 10s, waves: [{ monsters: [{ build: foe, at: [1, 0] }] }] } }`;
  return [0, 1].map((iteration) => play(pack, iteration));
};
const eachUse = (dealt, taken) =>
  Array(2).fill({ dealt: expect.closeTo(10 * dealt, 6), taken: expect.closeTo(10 * taken, 6) });

test.each([
  ['hit', 100 + 200],
  ['begin', 200 + 200],
])('a status applied on %s does not wait for a rival that only waits', (on, dealt) => {
  for (const when of IDLE) expect(jabsAt(when, on, [EXPOSED, SAPPED]), when).toMatchObject(eachUse(dealt, 0));
});

test.each([
  ['hit', SAPPED, 'target'],
  ['begin', SAPPED, 'target'],
  ['hit', EXPOSED, 'self'],
  ['hit', [EXPOSED, SAPPED], 'target'],
])(
  'a status waits for a rival that lands at that instant, first or second: on %s, %s to %s',
  (on, rows, to) => {
    expect(jabsAt(ACTIVE, on, rows, to)).toMatchObject(eachUse(200, 10));
  },
);

test.each([
  ['hit', 100 + 200],
  ['begin', 200 + 200],
])('a status applied on %s that no landing of the rival could feel does not wait for it', (on, dealt) => {
  expect(jabsAt(ACTIVE, on, EXPOSED)).toMatchObject(eachUse(dealt, 10));
});

test('a use that begins as its last one lands lets the rival decide first', () => {
  // A poke may begin at each whole second, as a shout does, and only if no mark is there yet.
  const pack = `
statuses: { mark: { kind: modifier, duration: 0.75s, modifiers: [] } }
skills:
  shout:
    { form: strike, time: 1s, damage: { physical: 100 },
      behaviors: [{ kind: payload, status: mark, on: begin, to: target }] }
  poke: { form: strike, time: 0.5s, cooldown: 1s, damage: { physical: 10 } }
builds:
  hero: { skills: [{ skill: shout }] }
  foe: { stats: { life: 100000 }, skills: [{ skill: poke, when: stacks(mark) == 0 }] }
encounters: { yard: { duration: 10s, waves: [{ monsters: [{ build: foe, at: [1, 0] }] }] } }`;
  expect([0, 1].map((iteration) => play(pack, iteration))).toMatchObject(eachUse(100, 10));
});

const MIRRORED = {
  'enrages when it is struck': { on: 'struck', to: 'self', modifiers: [{ stat: 'damage', more: '30%' }] },
  'exposes whoever strikes it': {
    on: 'struck',
    to: 'target',
    modifiers: [{ stat: 'damageTaken', more: '30%' }],
  },
  'leaves a mark that a formula reads': { on: 'hit', to: 'target', modifiers: [] },
};

test.each(Object.entries(MIRRORED))('a build that %s draws with its mirror', (_, { on, to, modifiers }) => {
  const pack = {
    statuses: { mark: { kind: 'modifier', duration: '0.5s', modifiers } },
    skills: { shot: { form: 'projectile', damage: { fire: '100 - 30 * stacks(mark)' } } },
    passives: { knack: { behaviors: [{ kind: 'payload', status: 'mark', on, to }] } },
    builds: { red: { skills: [{ skill: 'shot' }], passives: ['knack'] } },
  };
  expect(outcomesOf(pack, 2)).toEqual(['drawn', 'drawn']);
});

/** At 1s two shots cross. The bomb dies, and its blast takes all of the hero's life. */
const martyrdom = (duration) => `
skills:
  shot: { form: projectile, time: 0.5s, cooldown: 60s, velocity: 2, damage: { fire: 100 } }
  blast: { form: burst, radius: 5, damage: { fire: 5000 } }
  nuke: { form: burst, radius: 20, lands: start, time: 1s, damage: { fire: 5000 } }
passives: { martyr: { behaviors: [{ kind: trigger, skill: blast, on: death }] } }
builds:
  hero: { skills: [{ skill: nuke, when: enemies < 2 }, { skill: shot }] }
  bomb: { stats: { life: 100 }, passives: [martyr], skills: [{ skill: shot }] }
  foe: { skills: [{ skill: shot, when: enemies > 5 }] }
encounters:
  yard: { duration: ${duration}, waves: [{ monsters: [{ build: bomb, at: [1, 0] }, { build: foe, at: [9, 0] }] }] }`;

test.each(['1s', '5s'])(
  'one who is killed by what a death sets off acts no more, in a fight of %s',
  (duration) => {
    for (const iteration of [0, 1])
      check(martyrdom(duration), { outcome: 'lost', seconds: 1, dealt: 100 }, iteration);
  },
);

test('what a rival waits for in vain changes no duel', () => {
  fc.assert(
    fc.property(randomDuel, fc.constantFrom('life.share < 0', 'target.mana < 0'), (pack: any, when) => {
      const { blue } = pack.builds;
      const waitingOn = (condition) =>
        catalogOf({
          ...pack,
          skills: { ...pack.skills, idle: { form: 'strike', lane: 'spare', damage: { physical: 1 } } },
          builds: {
            ...pack.builds,
            blue: { ...blue, skills: [...blue.skills, { skill: 'idle', when: condition }] },
          },
        });
      const outcomes = (condition) => fights(waitingOn(condition), 'red', 'blue', 2);
      expect(outcomes(when)).toEqual(
        outcomes('0 > 1').map((end) => ({ ...end, seconds: expect.closeTo(end.seconds, 4) })),
      );
    }),
    { seed: 17, numRuns: 100 },
  );
});

test('a mirror with luck in its crits, stuns, pets and hands is won as often as it is lost', () => {
  const outcomes = outcomesOf(
    {
      statuses: { dazed: { kind: 'stun', duration: '1s' } },
      skills: {
        call: { form: 'summon', cooldown: '10s', summon: { monster: 'pet' } },
        shot: {
          form: 'projectile',
          velocity: 10,
          critChance: '30%',
          damage: { fire: [50, 150] },
          applies: [{ status: 'dazed', chance: '20%' }],
        },
      },
      monsters: { pet: { archetype: 'brute', stats: { life: 100 }, skills: [{ skill: 'jab' }] } },
      builds: { red: { player: { mistakes: '20%' }, skills: [{ skill: 'call' }, { skill: 'shot' }] } },
    },
    4000,
  );
  const [won, lost] = ['won', 'lost'].map((end) => outcomes.filter((outcome) => outcome === end).length);
  expect(won + lost).toBeGreaterThan(3000);
  expect(Math.abs(won - lost)).toBeLessThan(3 * Math.sqrt(won + lost));
});
