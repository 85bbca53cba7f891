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
    { seed: 16, numRuns: Number(process.env.RUNS ?? 150) },
  );
  expect(outcomes.size).toBe(4);
});
