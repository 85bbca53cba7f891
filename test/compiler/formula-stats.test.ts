// Facts follow only the stats that their formulas can read. So each place that takes a formula is tried alone.
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { play } from '../combat/arena';

/** `edge` is the hero's own, plus what a status gives that it holds from the start. */
function outcomeOf(changes, own, given) {
  const { jab = {}, hero = {}, post = {}, stats, statuses, ...rest } = parse(`{${changes}}`);
  const { dealt, taken, uses } = play({
    stats: { edge: {}, ...stats },
    statuses: {
      keen: { kind: 'modifier', duration: 'forever', modifiers: [{ stat: 'edge', flat: given }] },
      ...statuses,
    },
    skills: {
      jab: { form: 'strike', time: '2s', damage: { physical: 50 }, ...jab },
      bite: { form: 'strike', damage: { physical: 50 } },
    },
    monsters: { post: { archetype: 'brute', stats: { life: 1e6 }, skills: [{ skill: 'bite' }], ...post } },
    builds: {
      hero: {
        skills: [{ skill: 'jab' }],
        passives: ['knack'],
        startsWith: ['keen'],
        ...hero,
        stats: { life: 1e6, edge: own, ...hero.stats },
      },
    },
    ...rest,
  });
  return { dealt, taken, uses };
}

const burn = (fields) =>
  `jab: {applies: [{status: burn}]}, statuses: {burn: {kind: damageOverTime, type: fire, ${fields}}}`;
const knack = (fields) => `passives: {knack: {${fields}}}`;
const wielding = (weapon, jab) =>
  `items: {axe: {slot: hand, weapon: {${weapon}}}}, hero: {items: [axe]}, jab: {${jab}}`;

test.each([
  'resources: {rage: {max: 10 * edge}}, jab: {cost: {rage: 10}}',
  'resources: {rage: {start: 0, regen: 2 * edge}}, jab: {cost: {rage: 10}}',
  'resources: {rage: {start: 10 * edge}}, jab: {cost: {rage: 10}}',
  'hero: {stats: {armor: 100 * edge}}',
  'hero: {stats: {armor: guard}}, stats: {guard: {base: 100 * edge}}',
  'hero: {stats: {armor: guard}}, stats: {guard: {base: 900, max: 100 * edge}}',
  'post: {stats: {life: 1e6, armor: 100 * target.edge}}',
  'jab: {time: 1s * edge}',
  'jab: {cooldown: 2s * edge}',
  'jab: {lockout: 2s * edge}',
  'jab: {firstAfter: 2s * edge}',
  'jab: {cost: {mana: 20 * edge}}',
  'jab: {when: edge > 1}',
  'jab: {critChance: 1% * edge, time: 100s * critChance}',
  'hero: {skills: [{skill: jab, when: edge > 1}]}',
  'hero: {skills: [{skill: jab, level: edge}]}, jab: {damagePerLevel: 50%}',
  'hero: {skills: [{skill: jab, level: edge}]}, jab: {time: 1s * skillLevel}',
  'jab: {damage: {fire: edge}}',
  'jab: {impact: {damage: {fire: edge}}}',
  'jab: {critChance: 100% * (edge - 1)}',
  'jab: {hits: edge}',
  'jab: {modifiers: [{stat: speed, more: 50% * edge}]}',
  'jab: {damage: {fire: 10 * speed}, modifiers: [{stat: speed, more: 1% * edge}]}',
  'jab: {tables: [odds]}, tables: {odds: [{name: graze, chance: 100%, damage: 10% * edge}]}',
  'damageTypes: {physical: {reduction: 10% * edge}}',
  burn('amount: edge, duration: 1s'),
  burn('amount: 5, duration: 0.5s * edge'),
  `${burn('amount: 5, duration: 1s, tables: [odds]')}, tables: {odds: [{name: graze, chance: 100%, damage: 10% * edge}]}`,
  knack('modifiers: [{stat: damage, more: 10% * edge}]'),
  knack('modifiers: [{stat: damageTaken, more: 10%, when: edge > 1}]'),
  knack('behaviors: [{kind: gain, on: hit, to: target, resource: life, amount: -edge}]'),
  wielding('damage: {physical: edge}', 'weaponDamage: 100%'),
  wielding('time: 1s * edge', 'time: weapon.time'),
])('a status that changes a stat reaches %s', (changes) => {
  const byStatus = outcomeOf(changes, 1, 1);
  expect(byStatus).toEqual(outcomeOf(changes, 2, 0));
  expect(byStatus).not.toEqual(outcomeOf(changes, 1, 0));
});
