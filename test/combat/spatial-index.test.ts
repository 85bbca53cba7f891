// A crowd is searched through an index, and must give what the geometry says.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play } from './arena';

const spot = fc.tuple(fc.integer({ min: -12, max: 12 }), fc.integer({ min: -12, max: 12 }));
const crowd = fc.uniqueArray(spot, { minLength: 40, maxLength: 160, selector: String, size: 'max' });
const squared = ([x, y], [u, v]) => (x - u) ** 2 + (y - v) ** 2;
const standing = (spots, monster = (_index) => 'post') => ({
  yard: {
    duration: '1s',
    waves: [{ monsters: spots.map((at, index) => ({ monster: monster(index), at })) }],
  },
});
const struck = (fight, part) => fight.of('hit').flatMap((hit) => (hit.part === part ? [hit.target - 1] : []));
const SEEDED = { seed: 5, numRuns: 25 };

test('each impact of a burst takes those in its radius that no earlier one took', () => {
  fc.assert(
    fc.property(crowd, fc.integer({ min: 0, max: 6 }), (spots, radius) => {
      const impact = { form: 'burst', radius, damage: { fire: 1 } };
      const jab = { form: 'burst', range: 50, radius: 50, damage: { cold: 1 }, impact };
      const taken = spots.flatMap((center) =>
        [...spots.keys()].filter((at) => squared(center, spots[at]) <= radius ** 2),
      );
      expect(struck(play({ skills: { jab }, encounters: standing(spots) }), 'impact')).toEqual([
        ...new Set(taken),
      ]);
    }),
    SEEDED,
  );
});

test('a chain leaps to the nearest in range, and to the first of equals', () => {
  fc.assert(
    fc.property(crowd, fc.integer({ min: 2, max: 8 }), (spots, chainRange) => {
      const path: number[] = [];
      for (let from = [0, 0], range = Infinity; path.length <= 40; range = chainRange) {
        const [next] = [...spots.keys()]
          .filter((at) => !path.includes(at) && squared(from, spots[at]) <= range ** 2)
          .sort((one, other) => squared(from, spots[one]) - squared(from, spots[other]));
        if (next === undefined) break;
        path.push(next);
        from = spots[next];
      }
      const fight = play({
        balance: { chainRange, caps: { projectileCounts: 100 } },
        skills: { jab: { form: 'projectile', range: 50, chain: 40, damage: { cold: 1 } } },
        encounters: standing(spots),
      });
      expect(struck(fight, 'hit')).toEqual(path);
    }),
    SEEDED,
  );
});

test('an impact finds those that the hit before it has pushed', () => {
  // The nth stands 10n east, and its own hit pushes it 9 more, to 1 short of the next.
  const spots = Array.from({ length: 80 }, (_, at) => [10 * (at + 1), 0]);
  const impact = { form: 'burst', radius: 2, damage: { fire: 1 } };
  const jab = { form: 'burst', radius: 900, push: 9, damage: { cold: 1 }, impact };
  const hits = play({ skills: { jab }, encounters: standing(spots) }).of('hit');
  const order = hits.slice(0, 7).map(({ part, target }) => `${part} ${target}`);
  expect(order).toEqual(['hit 1', 'impact 1', 'impact 2', 'hit 2', 'impact 3', 'hit 3', 'impact 4']);
  expect(hits.slice(-2).map(({ part }) => part)).toEqual(['impact', 'hit']);
});

test('healers in a crowd each find who is the most hurt once the heal before has landed', () => {
  // A burst takes 50 from each. The three frailest are left with 1/6, 2/7 and 3/8 of their life.
  const spots = Array.from({ length: 40 }, (_, at) => [1 + at / 10, 0]);
  const kinds = { 7: 'frail80', 19: 'frail60', 33: 'frail70', 37: 'nurse', 38: 'nurse', 39: 'nurse' };
  const dummy = (life) => ({ archetype: 'dummy', stats: { life } });
  const fight = play({
    skills: {
      jab: { form: 'burst', radius: 50, time: '0.1s', cooldown: '1min', damage: { cold: 50 } },
      mend: { form: 'heal', range: 50, time: '0.5s', cooldown: '1min', heal: 50 },
    },
    monsters: {
      ...Object.fromEntries([60, 70, 80].map((life) => [`frail${life}`, dummy(life)])),
      post: dummy(1000),
      nurse: { archetype: 'healer', stats: { life: 1000 }, skills: [{ skill: 'mend' }] },
    },
    encounters: standing(spots, (at) => kinds[at] ?? 'post'),
  });
  expect(fight.of('heal').map(({ target }) => target - 1)).toEqual([19, 33, 7]);
});
