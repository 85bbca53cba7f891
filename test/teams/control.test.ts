import { describe, expect, test } from 'vitest';
import { check, play } from '../combat/arena';

/** A witch casts for 2s at a time, for 100. The hero has one `trick`, which takes half a second. */
const versus = ({ trick, listed = {}, witch = {}, hex = {}, at = 1, ...rest }: any) => ({
  skills: {
    trick: { form: 'projectile', time: '0.5s', cooldown: '1min', ...trick },
    hex: { form: 'strike', tags: ['spell'], time: '2s', damage: { chaos: 100 }, ...hex },
  },
  monsters: { witch: { archetype: 'brute', stats: { life: 1e6 }, skills: [{ skill: 'hex' }], ...witch } },
  builds: { hero: { skills: [{ skill: 'trick', ...listed }] } },
  encounters: { yard: { duration: '12s', waves: [{ monsters: [{ monster: 'witch', at: [at, 0] }] }] } },
  ...rest,
});
const inflicting = (status, changes: any = {}) =>
  versus({ ...changes, statuses: { status }, trick: { applies: [{ status: 'status' }], ...changes.trick } });
const landings = (pack) =>
  play(pack)
    .of('hit', 1)
    .map(({ time }) => time);

test('a silence cancels and bars what has its tags, and nothing else', () => {
  const silence = { kind: 'silence', duration: '5s' };
  expect(landings(inflicting(silence))).toEqual([7.5, 9.5, 11.5]);
  expect(landings(inflicting(silence, { hex: { tags: [] } }))).toHaveLength(6);
});

test('a root holds back a walk, and no use', () => {
  const root = { kind: 'root', duration: '5s' };
  // It has walked 2 of 8 by 0.5s, and takes 1.5s for the rest.
  expect(landings(inflicting(root, { at: 10 }))).toEqual([9, 11]);
  expect(landings(inflicting(root))).toHaveLength(6);
});

describe('an interrupt', () => {
  const trick = { behaviors: [{ kind: 'interrupt' }] };

  test('costs its victim the use and its cooldown', () =>
    expect(landings(versus({ trick, hex: { cooldown: '4s' } }))).toEqual([6, 10]));

  test('can wait until its victim is `casting`', () => {
    const pack = versus({ trick, hex: { firstAfter: '3s' }, listed: { when: 'target.casting(hex) > 0' } });
    expect(landings(pack)).toEqual([5.5, 7.5, 9.5, 11.5]);
  });

  test('can wait for the last moment', () => {
    const when = 'target.casting(hex) > 0 and target.casting(hex) <= 0.75s';
    expect(landings(versus({ trick, listed: { when } }))[0]).toBe(1.25 + 0.5 + 2);
  });
});

describe('diminishing returns', () => {
  const spans = (diminishes) => {
    const pack = inflicting({ kind: 'stun', duration: '2s', diminishes }, { trick: { cooldown: '2.5s' } });
    const times = play(pack)
      .of('status')
      .map(({ time }) => time);
    return times.flatMap((time, index) => (index % 2 === 1 ? [time - times[index - 1]] : []));
  };

  test('halve a status twice, and then shut it out', () => expect(spans({})).toEqual([2, 1, 0.5]));

  test('are forgotten after a rest', () =>
    // The gaps after the stuns are 0.5s and 1.5s in turn.
    expect(spans({ within: '1s' })).toEqual([2, 1, 2, 1]));
});

test("a listed skill's `target` spreads a status over the enemies that lack it", () =>
  check(
    {
      statuses: { rot: { kind: 'damageOverTime', type: 'chaos', duration: 'forever', amount: 10 } },
      skills: { curse: { form: 'projectile', applies: [{ status: 'rot' }] } },
      builds: { hero: { skills: [{ skill: 'curse', target: 'nearest', when: { targetLacks: 'rot' } }] } },
      encounters: {
        yard: { duration: '12s', waves: [{ monsters: [{ monster: 'post', count: 3, at: [1, 0] }] }] },
      },
    },
    { uses: 3, dealt: 10 * (11 + 10 + 9) },
  ));

test.each([
  [['cap'], 50],
  [['band', 'band'], 50],
  [['cap', 'band'], 60],
  [['cap', 'band', 'coat'], 120],
])('a set counts the different pieces of %j', (items, hit) => {
  const bonuses = [
    { count: 2, modifiers: [{ stat: 'damage', increased: '20%' }] },
    { count: 3, modifiers: [{ stat: 'damage', more: '100%' }] },
  ];
  const piece = (slot) => ({ slot, set: 'garb' });
  const pack = {
    sets: { garb: { bonuses } },
    items: { cap: piece('head'), band: piece('ring'), coat: piece('body') },
    builds: { hero: { skills: [{ skill: 'jab' }], items } },
  };
  check(pack, { dealt: 6 * hit });
});

test.each([
  ['down', 10 + 2],
  ['nearest', 11 + 2],
  ['up', 11 + 3],
])('rounding %s makes each type of a hit whole', (rounding, hit) => {
  const skills = { jab: { form: 'strike', time: '2s', damage: { physical: 10.5, fire: 2.25 } } };
  check({ balance: { rounding }, skills }, { dealt: 6 * hit });
});
