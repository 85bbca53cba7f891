// What keeps things in order, beside the plainest way to the same answer.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Ring, Timer } from '../../libs/combat/src/clock/ring';
import { Tournament } from '../../libs/combat/src/clock/tournament';
import { jab, play, yard } from './arena';

const SEEDED = { seed: 1, numRuns: 200 };
const steps = (step) => fc.array(step, { maxLength: 120, size: 'max' });

class Item extends Timer {}

test('a ring is in order of due, and then of rank, whatever is placed and removed', () => {
  const step = fc.record({ at: fc.nat(15), wait: fc.nat(2), due: fc.option(fc.nat(6), { freq: 6 }) });
  fc.assert(
    fc.property(steps(step), (changes: any[]) => {
      const items = Array.from({ length: 16 }, (_, rank) => Object.assign(new Item(), { rank }));
      const dues = new Map<number, number>();
      const ring = new Ring<Item>();
      for (const { at, wait, due } of changes) {
        const item = items[at]!;
        if (due !== null) {
          dues.set(at, (item.due = due));
          if (!ring.placeLast(item)) ring.placeWithin(item, wait);
        } else if (dues.delete(at)) {
          ring.remove(item);
        }
        const ranks: number[] = [];
        for (let each = ring.first; each !== null; each = ring.after(each)) ranks.push(each.rank);
        expect(ranks).toEqual([...dues].toSorted((a, b) => a[1] - b[1] || a[0] - b[0]).map(([rank]) => rank));
      }
    }),
    SEEDED,
  );
});

test('a schedule knows the soonest moment, and the soonest of the others', () => {
  const step = fc.record({
    at: fc.nat(),
    time: fc.option(fc.nat(5), { nil: Infinity }),
  });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9 }), steps(step), (size, changes: any[]) => {
      const schedule = new Tournament(size);
      for (const fight of [changes, changes.toReversed()]) {
        schedule.clear();
        const dues = Array(size).fill(Infinity);
        for (const { at, time } of fight) {
          const index = at % size;
          const due = (dues[index] = time * size + index);
          const others = Math.min(...dues.toSpliced(index, 1));
          expect(schedule.anyOtherBelow(index, due)).toBe(others < due);
          schedule.set(index, due);
          expect(schedule.smallest).toBe(Math.min(...dues));
        }
      }
    }),
    SEEDED,
  );
});

test('a chain goes down a line of 70 posts from the nearest, though the farthest appears first', () => {
  const line = Array.from({ length: 70 }, (_, index) => `{monster: post, at: [${70 - index}, 0]}`);
  const { of } = play(
    `balance: {caps: {projectileCounts: 100}}` +
      jab('form: projectile, chain: 99, damage: {fire: 1}') +
      yard(`waves: [{monsters: [${line.join()}]}]`),
  );
  const firstUse = of('hit').filter(({ time }) => time === 2);
  expect(firstUse.map(({ target }) => target)).toEqual(line.map((_, index) => 70 - index));
});
