// A small fight that is the same against a rival and against a monster.
import { parse } from 'yaml';
import { check } from '../combat/arena';

export const MENDING = '{ kind: healOverTime, duration: 60s, interval: 1s, amount: 10 }';
export const VENOM = '{ kind: damageOverTime, type: chaos, duration: 60s, interval: 1s, amount: 10 }';
export const FOES = { rival: { build: 'foe' }, monster: { monster: 'mob' } };

/** Ten seconds of jabs of 100, and of pokes of 10 that land with them. */
export function bout(changes, foe = FOES.rival) {
  const { skills, builds, monsters, ...rest } = typeof changes === 'string' ? parse(changes) : changes;
  const poker = { stats: { life: 100_000 }, skills: [{ skill: 'poke' }] };
  const strike = (physical, more = {}) => ({ form: 'strike', time: '1s', damage: { physical }, ...more });
  return {
    ...rest,
    skills: {
      ...skills,
      jab: strike(100, skills?.jab),
      kick: strike(100, { lane: 'feet', ...skills?.kick }),
      poke: strike(10, skills?.poke),
      pop: strike(50, skills?.pop),
    },
    builds: { foe: poker, ...builds },
    monsters: { ...monsters, mob: { archetype: 'brute', ...(builds?.foe ?? poker) } },
    encounters: { yard: { duration: '10s', waves: [{ monsters: [{ ...foe, at: [1, 0] }] }] } },
  };
}

export const inEitherOrder = (pack, expected) =>
  [0, 1].forEach((iteration) => check(pack, expected, iteration));
