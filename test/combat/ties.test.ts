// Amounts that are equal on paper tie, though doubles make 0.1 + 0.2 more than 0.3, and 1 - 0.2 - 0.1 more than 1 - 0.3.
import { expect, test } from 'vitest';
import { play } from './arena';

const once = { cooldown: '1min', time: '0.1s' };
const bleed = (life) => ({ form: 'buff', ...once, cost: { life } });
const skills = {
  fifth: bleed(0.2),
  tenth: bleed(0.1),
  both: bleed(0.3),
  pause: { form: 'buff', ...once, time: '1s' },
  shot: { form: 'projectile', ...once, damage: { cold: 0.01 } },
  mend: { form: 'buff', ...once, applies: [{ status: 'mending' }] },
};
const statuses = { mending: { kind: 'healOverTime', amount: 0.01, duration: '1s' } };
const using = (...ids) => ({ stats: { life: 1 }, skills: ids.map((skill) => ({ skill })) });
const split = using('fifth', 'tenth');
const whole = using('both');
const band = (...builds) => ({ band: { members: builds.map((build, row) => ({ build, at: [0, row] })) } });
const yardOf = (...ids) => ({
  yard: { duration: '5s', waves: [{ monsters: ids.map((monster) => ({ monster, at: [3, 0] })) }] },
});
const targets = (events) => events.map(({ target }) => target);

test('equal threat goes to the member who appeared first', () => {
  const fight = play({
    skills: {
      ...skills,
      plain: { form: 'projectile', ...once, damage: { fire: 0.3 } },
      mixed: { form: 'projectile', ...once, damage: { fire: 0.1, cold: 0.2 } },
    },
    statuses,
    builds: { first: using('plain'), second: using('mixed') },
    parties: band('first', 'second'),
    monsters: { post: { archetype: 'brute', ...using('pause', 'shot') } },
  });
  expect(targets(fight.of('hit', 2))).toEqual([0]);
});

test('a lurker takes the first of two members with equal life', () => {
  const fight = play({
    skills,
    statuses,
    builds: { split, whole },
    parties: band('split', 'whole'),
    monsters: { post: { archetype: 'lurker', ...using('pause', 'shot') } },
  });
  expect(targets(fight.of('hit', 2))).toEqual([0]);
});

test('a healer helps the first of two allies that are equally hurt', () => {
  const fight = play({
    skills: { ...skills, mend: { ...skills.mend, time: '1s' } },
    statuses,
    builds: { hero: using() },
    monsters: {
      split: { archetype: 'brute', ...split },
      whole: { archetype: 'brute', ...whole },
      nurse: { archetype: 'healer', ...using('mend') },
    },
    encounters: yardOf('split', 'whole', 'nurse'),
  });
  expect(targets(fight.of('heal'))).toEqual([1]);
});

test('a spell heals the first of two allies that are equally hurt', () => {
  const priest = {
    stats: { mana: 1000 },
    skills: [{ skill: 'pause' }, { skill: 'blood_tithe' }],
  };
  const fight = play({
    skills,
    statuses,
    builds: { split, whole, priest },
    parties: band('split', 'whole', 'priest'),
  });
  expect(targets(fight.of('heal'))[0]).toBe(0);
});

test('lives tie even where little is left of a large one', () => {
  const stats = { life: 10_000 };
  const fight = play({
    skills: { ...skills, fifth: bleed(9999.3), tenth: bleed(0.3), both: bleed(9999.6) },
    statuses,
    builds: { split: { ...split, stats }, whole: { ...whole, stats } },
    parties: band('split', 'whole'),
    monsters: { post: { archetype: 'lurker', ...using('pause', 'shot') } },
  });
  expect(targets(fight.of('hit', 2))).toEqual([0]);
});

test('the older of two equal burns acts', () => {
  const blow = (damage) => ({ form: 'strike', ...once, time: '1s', damage, applies: [{ status: 'burn' }] });
  const fight = play({
    statuses: { burn: { kind: 'damageOverTime', type: 'fire', rate: '100%', duration: '5s' } },
    skills: { mixed: blow({ fire: 10.1, cold: 20.2 }), plain: blow({ fire: 30.3 }) },
    builds: { hero: using('mixed', 'plain') },
  });
  expect(fight.of('tick').map(({ skill }) => skill)).toEqual([...Array(5).fill('mixed'), 'plain']);
});
