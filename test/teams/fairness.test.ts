import { Fight } from '@quintain/combat';
import { linkScenario, ScenarioCompiler } from '@quintain/compiler';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogOf } from '../combat/arena';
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
