// Packs whose size is a parameter. Each has a build `hero` and an encounter `pit`.

const LONE_FOE = [{ monster: 'foe', at: [1, 0] }];

function arena(duration: string, monsters: readonly object[], hero: object, more: object): object {
  const encounters = { pit: { duration, waves: [{ monsters }] } };
  return { encounters, builds: { hero: { stats: { life: 1e9 }, ...hero } }, ...more };
}

const QUAKE = { form: 'burst', radius: 40, damage: { fire: [1, 2] } };
const BITE = { form: 'strike', time: '1.1s', damage: { physical: 1 } };
const BRUTE = { archetype: 'brute', stats: { life: 1e6 }, skills: [{ skill: 'bite' }] };

/** Every burst hits them all. */
function quaked(groups: Readonly<Record<string, number>>, more: object): object {
  const monsters = Object.entries(groups).map(([monster, count]) => ({
    monster,
    count,
    at: [10, 0],
    scatter: 8,
  }));
  return arena(
    '30s',
    monsters,
    { skills: [{ skill: 'quake' }] },
    { skills: { quake: QUAKE, bite: BITE }, ...more },
  );
}

/** Each monster walks in and strikes. */
export function crowd(count: number): object {
  return quaked({ foe: count }, { monsters: { foe: BRUTE } });
}

/** They die within three bursts. */
export function massacre(count: number): object {
  return quaked({ foe: count }, { monsters: { foe: { archetype: 'dummy', stats: { life: 3 } } } });
}

/** Each hit of a burst has an impact of its own. */
export function impacts(count: number): object {
  const quake = { ...QUAKE, impact: { form: 'burst', radius: 1, damage: { fire: 1 } } };
  return quaked({ foe: count }, { skills: { quake }, monsters: { foe: { archetype: 'dummy' } } });
}

/** A crowd in which every tenth is a healer. */
export function tendedCrowd(count: number, lifeRegen = 0): object {
  const mend = { form: 'buff', time: '0.5s', cooldown: '4s', applies: [{ status: 'mending' }] };
  const nurse = { ...BRUTE, archetype: 'healer', skills: [{ skill: 'mend' }, { skill: 'bite' }] };
  return quaked(
    { foe: count - count / 10, nurse: count / 10 },
    {
      statuses: { mending: { kind: 'healOverTime', amount: 1, duration: '3s' } },
      skills: { quake: QUAKE, bite: BITE, mend },
      monsters: { foe: { ...BRUTE, stats: { ...BRUTE.stats, lifeRegen } }, nurse },
    },
  );
}

/** Minions that last ten seconds, and come a tenth at a time, against five brutes that strike back. */
export function horde(count: number): object {
  const summon = { monster: 'imp', count: count / 10, limit: count, duration: '10s' };
  return arena(
    '60s',
    [{ monster: 'foe', count: 5, at: [10, 0], scatter: 4 }],
    { skills: [{ skill: 'call' }] },
    { skills: { call: { form: 'summon', summon }, bite: BITE }, monsters: { foe: BRUTE, imp: BRUTE } },
  );
}

/** Each status gains and loses stacks on its own, and changes one of these stats of the one skill. */
export function stacking(
  count: number,
  duration = '180s',
  operation = 'increased',
  stats: readonly string[] = ['damage', 'speed', 'critChance', 'critMultiplier'],
): object {
  const ids = Array.from({ length: count }, (_, index) => `surge_${index}`);
  const status = (index: number): object => ({
    kind: 'modifier',
    duration: '6s',
    stacking: 'independent',
    modifiers: [{ stat: stats[index % stats.length], [operation]: '1%' }],
  });
  const applies = ids.map((id) => ({ status: id, to: 'self', chance: '50%' }));
  return arena(
    duration,
    LONE_FOE,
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
export function poisons(stings: number, duration: string): object {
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
    LONE_FOE,
    { skills: ids.map((skill) => ({ skill })) },
    {
      statuses: Object.fromEntries(statuses),
      skills: Object.fromEntries(ids.map((id) => [id, sting(id)])),
      monsters: { foe: { archetype: 'dummy' } },
    },
  );
}

/** One warded foe holds this many stacks of a poison at its limit, of one that is consumed, and of a `strongest` burn. */
export function piledUp(stacks: number): object {
  const burn = { kind: 'damageOverTime', type: 'fire', amount: 5, duration: '3s' };
  const poison = { ...burn, type: 'chaos', duration: '5s', stacking: 'independent', maxStacks: stacks };
  const statuses = {
    burn,
    capped: poison,
    eaten: poison,
    shell: { kind: 'ward', amount: 1e8, duration: '20s' },
  };
  const strike = { form: 'strike', time: `${3000 / stacks}ms`, damage: { physical: [5, 9] } };
  const skills = {
    sting: { ...strike, applies: [{ status: 'burn' }, { status: 'capped' }, { status: 'eaten' }] },
    reap: { ...strike, cooldown: '3s', consumes: { status: 'eaten', from: 'target' } },
    harden: { form: 'buff', cooldown: '10s', applies: [{ status: 'shell' }] },
  };
  const foe = { archetype: 'brute', stats: { life: 1e9 }, skills: [{ skill: 'harden' }] };
  return arena(
    '180s',
    LONE_FOE,
    { skills: [{ skill: 'reap' }, { skill: 'sting' }] },
    { statuses, skills, monsters: { foe } },
  );
}
