import type { Bench, Figure } from '../benchmark';
import { fight } from '../workloads';

function arena(duration: string, monsters: object, hero: object, more: object): object {
  const encounters = { pit: { duration, waves: [{ monsters: [{ monster: 'foe', ...monsters }] }] } };
  return { encounters, builds: { hero: { stats: { life: 1e9 }, ...hero } }, ...more };
}

/** Each monster walks in, strikes, and is hit by every burst. */
function crowd(count: number): object {
  const skills = {
    quake: { form: 'burst', radius: 40, damage: { fire: [1, 2] } },
    bite: { form: 'strike', time: '1.1s', damage: { physical: 1 } },
  };
  const foe = { archetype: 'brute', stats: { life: 1e6 }, skills: [{ skill: 'bite' }] };
  return arena(
    '30s',
    { at: [10, 0], count, scatter: 8 },
    { skills: [{ skill: 'quake' }] },
    { skills, monsters: { foe } },
  );
}

/** Each status gains and loses stacks on its own, and changes the one skill. */
function stacking(count: number, duration = '180s'): object {
  const stats = ['damage', 'speed', 'critChance', 'critMultiplier'];
  const ids = Array.from({ length: count }, (_, index) => `surge_${index}`);
  const status = (index: number): object => ({
    kind: 'modifier',
    duration: '6s',
    stacking: 'independent',
    modifiers: [{ stat: stats[index % stats.length], increased: '1%' }],
  });
  const applies = ids.map((id) => ({ status: id, to: 'self', chance: '50%' }));
  return arena(
    duration,
    { at: [1, 0] },
    { skills: [{ skill: 'cut' }] },
    {
      balance: { caps: { statusPayloads: 8 } },
      statuses: Object.fromEntries(ids.map((id, index) => [id, status(index)])),
      skills: {
        cut: { form: 'strike', time: '0.4s', critChance: '10%', damage: { physical: [50, 90] }, applies },
      },
      monsters: { foe: { archetype: 'dummy' } },
    },
  );
}

/** Each sting is used four times a second. It adds a stack of its own three poisons, and each stack ticks. */
function poisons(stings: number, duration: string): object {
  const ids = Array.from({ length: stings }, (_, index) => `sting_${index}`);
  const intervals = ['900ms', '1000ms', '1100ms'];
  const poison = {
    kind: 'damageOverTime',
    type: 'chaos',
    amount: 5,
    stacking: 'independent',
    maxStacks: 500,
  };
  const statuses = ids.flatMap((id) =>
    intervals.map((interval) => [`${id}_${interval}`, { ...poison, duration, interval }] as const),
  );
  const sting = (id: string): object => ({
    form: 'strike',
    time: '20ms',
    cooldown: '247ms',
    damage: { physical: [5, 9] },
    applies: intervals.map((interval) => ({ status: `${id}_${interval}` })),
  });
  return arena(
    '180s',
    { at: [1, 0] },
    { skills: ids.map((skill) => ({ skill })) },
    {
      statuses: Object.fromEntries(statuses),
      skills: Object.fromEntries(ids.map((id) => [id, sting(id)])),
      monsters: { foe: { archetype: 'dummy' } },
    },
  );
}

/** Each pack with iterations that take it a second or two. */
const PAIRS = [
  { what: '500 monsters over 50', small: [crowd(50), 12_000], large: [crowd(500), 1_200], atMost: 12 },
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
] as const;

/** The cost of one fight. A short run is taken from a long one, to leave out start-up. */
export async function* measure({ scaled, file }: Bench): AsyncIterable<Figure> {
  const microseconds = async (pack: object, iterations: number): Promise<number> => {
    const workload = { content: file(pack), build: 'hero', encounter: 'pit' };
    const short = await fight(workload, iterations / 4, '--threads', 1);
    const long = await fight(workload, iterations / 4 + scaled(iterations), '--threads', 1);
    return (1e6 * (long.cpuSeconds - short.cpuSeconds)) / scaled(iterations);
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
