import type { Bench, Figure } from '../benchmark';
import { crowd, horde, impacts, massacre, piledUp, poisons, stacking, tendedCrowd } from '../scaling-packs';
import { warmCost } from '../workloads';

/** Each pack with iterations that take it a second or two. */
const PAIRS = [
  { what: '500 monsters over 50', small: [crowd(50), 12_000], large: [crowd(500), 1_200], atMost: 12 },
  {
    what: '500 that die over 50',
    small: [massacre(50), 200_000],
    large: [massacre(500), 20_000],
    atMost: 12,
  },
  {
    what: '500 with an impact on each over 50',
    small: [impacts(50), 10_000],
    large: [impacts(500), 400],
    atMost: 12,
  },
  {
    what: '500 with 50 healers over 50 with 5',
    small: [tendedCrowd(50), 8_000],
    large: [tendedCrowd(500), 400],
    atMost: 12,
  },
  {
    what: 'the same where they regenerate',
    small: [tendedCrowd(50, 0.1), 8_000],
    large: [tendedCrowd(500, 0.1), 400],
    atMost: 12,
  },
  { what: '200 minions over 20', small: [horde(20), 4_000], large: [horde(200), 400], atMost: 12 },
  {
    what: 'a 30-minute fight over a 3-minute one',
    small: [stacking(1), 40_000],
    large: [stacking(1, '30min'), 4_000],
    atMost: 12,
  },
  {
    what: 'eight stacking statuses over one',
    small: [stacking(1), 40_000],
    large: [stacking(8), 5_000],
    atMost: 9.6,
  },
  {
    what: 'eight that each multiply over one',
    small: [stacking(1, '180s', 'more'), 40_000],
    large: [stacking(8, '180s', 'more'), 5_000],
    atMost: 9.6,
  },
  {
    what: 'eight that all multiply damage over one',
    small: [stacking(1, '180s', 'more', ['damage']), 40_000],
    large: [stacking(8, '180s', 'more', ['damage']), 4_000],
    atMost: 9.6,
  },
  {
    what: '30 poisons over 3',
    small: [poisons(1, '3s'), 3_000],
    large: [poisons(10, '3s'), 300],
    atMost: 12,
  },
  {
    what: '360 stacks of three poisons over 36',
    small: [poisons(1, '3s'), 3_000],
    large: [poisons(1, '30s'), 300],
    atMost: 12,
  },
  {
    what: '300 stacks that are capped, consumed, outdone and warded over 30',
    small: [piledUp(30), 2_000],
    large: [piledUp(300), 200],
    atMost: 12,
  },
] as const;

export async function* measure({ scaled, file }: Bench): AsyncIterable<Figure> {
  const microseconds = async (pack: object, iterations: number): Promise<number> => {
    const workload = { content: file(pack), build: 'hero', encounter: 'pit' };
    return 1e6 * (await warmCost(workload, scaled(iterations))).secondsPerFight;
  };
  for (const { what, small, large, atMost } of PAIRS) {
    const few = await microseconds(small[0], small[1]);
    const many = await microseconds(large[0], large[1]);
    yield {
      what,
      value: many / few,
      unit: 'times',
      atMost,
      from: `${many.toFixed(0)} and ${few.toFixed(0)} microseconds a fight`,
    };
  }
}
