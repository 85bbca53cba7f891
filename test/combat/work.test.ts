// Estimates and limits go by a fight's events, so those must grow with the work that a pack makes.
import { Fight } from '@quintain/combat';
import { ScenarioCompiler } from '@quintain/compiler';
import { expect, test } from 'vitest';
import { link } from './arena';

const times = (count, entry) => Array.from({ length: count }, () => entry);
const numbered = (count, entry) =>
  Object.fromEntries(times(count, 0).map((_, index) => [`n${index}`, entry]));
const strike = (fields) => ({ form: 'strike', time: '2s', damage: { physical: 1 }, ...fields });
const crowd = (count) => ({
  encounters: { yard: { duration: '12s', waves: [{ monsters: [{ monster: 'post', at: [1, 0], count }] }] } },
});
const heroWith = (...skills) => ({ builds: { hero: { skills, passives: ['knack'] } } });
const knack = (behaviors) => ({ passives: { knack: { behaviors } } });
const call = (count, fields) => ({
  form: 'summon',
  time: '2s',
  summon: { monster: 'post', count },
  ...fields,
});
const GAIN = { kind: 'gain', resource: 'mana', amount: 1 };

/** Each pack does `size` times as many things, or the square of that, in about the same number of turns and hits. */
const PACKS = {
  'reactions to one hit': (size) => knack(times(size, GAIN)),
  'allies that a gain reaches': (size) => ({
    skills: { call: call(size, { cooldown: '1h' }), jab: strike({ time: '10ms' }) },
    ...knack([{ ...GAIN, to: 'party' }]),
    ...heroWith({ skill: 'call' }, { skill: 'jab' }),
  }),
  'hit tables': (size) => ({
    tables: numbered(size, [{ name: 'graze', chance: '1%' }]),
    skills: { jab: strike({ tables: Object.keys(numbered(size, 0)) }) },
  }),
  'formulas that read the fight': (size) => ({
    passives: { knack: { modifiers: times(size, { stat: 'damage', increased: 'time / 1000' }) } },
  }),
  'enemies that a condition counts': (size) => ({
    ...crowd(size),
    skills: { sweep: strike({}), jab: strike({ time: '10ms' }) },
    ...heroWith({ skill: 'sweep', when: { enemiesAtLeast: { count: 2000, within: 9 } } }, { skill: 'jab' }),
  }),
};

const fightOf = (pack) => new Fight(new ScenarioCompiler(link(pack).scenario).facts);

test.each(Object.entries(PACKS))('ten times the %s count for at least five times the events', (_, packOf) => {
  const [small, large] = [100, 1000].map((size) => fightOf(packOf(size)).run(1, 0).events);
  expect(large).toBeGreaterThan(5 * small);
});

test('a minion counts for more in a crowd, whose lists it must be struck off', () => {
  const [few, many] = [10, 1000].map((count) => {
    const pack = { skills: { jab: call(count, {}) } };
    return fightOf(pack).run(1, 0).events / count;
  });
  expect(many).toBeGreaterThan(10 * few);
});

test.each(Object.entries(PACKS))('the count of %s does not depend on earlier fights', (_, packOf) => {
  const fight = fightOf(packOf(100));
  const first = fight.run(1, 0).events;
  fight.run(1, 1);
  expect(fight.run(1, 0).events).toBe(first);
});

test('a crowd that is still waiting as a fight ends adds nothing to the count of the next', () => {
  const fight = fightOf(`
monsters: { sleeper: { archetype: brute, aggro: 1, skills: [{ skill: jab }], stats: { life: 1e9, moveSpeed: 0 } } }
builds: { hero: { stats: { moveSpeed: 0 }, skills: [{ skill: jab }] } }
encounters: { yard: { duration: 2s, waves: [{ monsters: [{ monster: sleeper, at: [20, 0], count: 40 }] }] } }`);
  const first = fight.run(1, 0).events;
  expect(fight.run(1, 0).events).toBe(first);
});
