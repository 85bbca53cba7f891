// A crowd is searched through an index, and must give what the geometry says.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play } from './arena';

const spot = fc.tuple(fc.integer({ min: -12, max: 12 }), fc.integer({ min: -12, max: 12 }));
const crowdOf = (minLength) =>
  fc.uniqueArray(spot, { minLength, maxLength: 160, selector: String, size: 'max' });
const squared = ([x, y], [u, v]) => (x - u) ** 2 + (y - v) ** 2;
const standing = (spots, monster = (_index) => 'post') => ({
  yard: {
    duration: '1s',
    waves: [{ monsters: spots.map((at, index) => ({ monster: monster(index), at })) }],
  },
});
const struck = (fight, part) => fight.of('hit').flatMap((hit) => (hit.part === part ? [hit.target - 1] : []));
const SEEDED = { seed: 5, numRuns: 25, endOnFailure: true };

test('each impact of a burst takes those in its radius that no earlier one took', () => {
  fc.assert(
    fc.property(crowdOf(40), fc.integer({ min: 0, max: 6 }), (spots, radius) => {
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
    // A chain uses the index only among more than 64.
    fc.property(crowdOf(65), fc.integer({ min: 2, max: 8 }), (spots, chainRange) => {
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

test('impacts keep their order in an encounter of thousands', () => {
  const spots = Array.from({ length: 900 }, (_, at) => [
    ((at * 37) % 900) % 50,
    Math.floor(((at * 37) % 900) / 50),
  ]);
  const impact = { form: 'burst', radius: 3, damage: { fire: 1 } };
  const jab = { form: 'burst', range: 99, radius: 99, damage: { cold: 1 }, impact };
  const taken = spots.flatMap((center) => [...spots.keys()].filter((at) => squared(center, spots[at]) <= 9));
  // The first wave outlasts the fight.
  const { yard } = standing(spots);
  const waves = [...yard.waves, ...yard.waves, ...yard.waves];
  const fight = play({
    skills: { jab },
    monsters: { post: { archetype: 'dummy', stats: { life: 99 } } },
    encounters: { yard: { ...yard, waves } },
  });
  expect(struck(fight, 'impact')).toEqual([...new Set(taken)]);
});

test.each([0, 70])('a tie goes by when a minion last came, with %i others far off', (others) => {
  // Six are summoned on one spot, and the last takes the place of the first.
  const hitsOf = (jab, part) => {
    const fight = play({
      skills: {
        jab: { ...jab, range: 50, time: '0.1s', firstAfter: '0.85s', damage: { cold: 1 } },
        call: {
          form: 'summon',
          time: '0.1s',
          cooldown: '0s',
          when: 'time < 0.55s',
          summon: { monster: 'post', limit: 5, duration: '9s' },
        },
      },
      monsters: {
        caller: { archetype: 'brute', stats: { life: 99, moveSpeed: 0 }, skills: [{ skill: 'call' }] },
      },
      encounters: standing([[5, 0], ...Array.from({ length: others }, (_, at) => [20 + at, 0])], (at) =>
        at === 0 ? 'caller' : 'post',
      ),
    });
    return struck(fight, part).map((at) => (at === 0 ? 'caller' : at - others));
  };
  const inOrder = ['caller', 2, 3, 4, 5, 6];
  expect(hitsOf({ form: 'projectile', chain: 5 }, 'hit')).toEqual(inOrder);
  const impact = { form: 'burst', radius: 1, damage: { fire: 1 } };
  expect(hitsOf({ form: 'strike', impact }, 'impact')).toEqual(inOrder);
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

test('healers in a crowd find the most hurt in range while lives regenerate at their own rates', () => {
  const hurt = fc.record({
    at: spot,
    life: fc.integer({ min: 60, max: 200 }),
    lifeRegen: fc.constantFrom(0, 0, 1, 3, 8, 20),
  });
  const crowds = fc.array(hurt, { minLength: 35, maxLength: 80, size: 'max' });
  const NURSES = [
    [-6, 0],
    [6, 0],
  ];
  fc.assert(
    fc.property(crowds, fc.constantFrom(7, 50), fc.boolean(), (crowd, range, allRegenerate) => {
      const stats = crowd.map(({ life, lifeRegen }) => ({
        life,
        lifeRegen: lifeRegen || (allRegenerate ? 2 : 0),
      }));
      const spots = [...crowd.map(({ at }) => at), ...NURSES];
      const { yard } = standing(spots, (at) => (at < crowd.length ? `kind${at}` : 'nurse'));
      const fight = play({
        balance: { healerRange: 50 },
        skills: {
          jab: { form: 'burst', radius: 50, range: 50, time: '0.1s', cooldown: '1min', damage: { cold: 50 } },
          mend: { form: 'heal', range, time: '0.37s', heal: 0.5 },
        },
        monsters: {
          ...Object.fromEntries(stats.map((own, at) => [`kind${at}`, { archetype: 'dummy', stats: own }])),
          nurse: { archetype: 'healer', stats: { life: 1e6, moveSpeed: 0 }, skills: [{ skill: 'mend' }] },
        },
        encounters: { yard: { ...yard, duration: '6s' } },
      });
      const all = [...stats, ...NURSES.map(() => ({ life: 1e6, lifeRegen: 0 }))];
      let now = 0.1;
      let lives = all.map(({ life }) => life - 50);
      expect(fight.of('heal').length).toBeGreaterThan(20);
      for (const { time, actor, target } of fight.of('heal')) {
        lives = lives.map((life, at) => Math.min(all[at].life, life + all[at].lifeRegen * (time - now)));
        now = time;
        const share = (at) => lives[at] / all[at].life;
        const inRange = [...spots.keys()].filter((at) => squared(spots[actor - 1], spots[at]) <= range ** 2);
        const least = Math.min(...inRange.map(share));
        expect(target - 1).toBe(inRange.find((at) => share(at) < least + 1e-11));
        lives[target - 1] = Math.min(all[target - 1].life, lives[target - 1] + 0.5);
      }
    }),
    SEEDED,
  );
});
