import { loadCatalog, parsePack } from '@quintain/catalog';
import { describe, expect, test } from 'vitest';
import { hero, knack, play, post, posts, yard } from '../combat/arena';
import { biter, faultsOf, lists, RAGE, strike, watch } from '../combat/script';

const dealing = (formula, rest = '', fields?) => `skills: { jab: ${strike(formula, fields)} }${rest}`;
const blows = (formula, rest = '', fields?) => watch(dealing(formula, rest, fields)).blows();
const MARK = '\nstatuses: { mark: { kind: modifier, duration: 5s, stacking: stack, maxStacks: 3 } }';

describe('the language', () => {
  test.each([
    ['2 + 3 * 4', 14],
    ['30-10', 20],
    ['10 - 30', 0],
    ['20 - 4 - 3 + 0', 13],
    ['24 / 4 / 3', 2],
    ['2 ^ 3 ^ 2', 512],
    ['10 + -2 ^ 2', 6],
    ['2 ^ -1 * 8', 4],
    ['200 * 30%', 60],
    ['1.5s * 10 + 250ms * 4 + 1min + 1h', 3676],
    ['1 + (1 < 2) + (2 <= 2) + (3 > 4) + (1 == 1) + (1 != 1)', 4],
    ['1 + (not 1 < 0 and 0 or 5)', 2],
    ['1 + (1 or 1 and 0)', 2],
    ['min(9, 4, 7) + max(1, 2)', 6],
    ['clamp(15, 1, 10) + clamp(-3, 1, 10) + abs(-2)', 13],
    ['floor(2.7) + ceil(2.1) * 10 + round(2.5) * 100', 332],
    ['floor(0.1 * 3 / 0.1) + ceil(1.1 * 100 - 107)', 6],
    ['1 + (0.1 + 0.2 == 0.3)', 2],
    ['if(0, 1 / 0, 7)', 7],
    ['MAX(1, Level) * 3', 3],
  ])('%s is %d', (formula, value) => expect(blows(formula)[0]).toBe(value));

  test('a curve is straight between its points, in any order, and level beyond', () => {
    const curve = '\ncurves: { c: { 10: 100, 4: 40, 8: 200 } }';
    expect(blows('curve(c, time)', curve)).toEqual([40, 40, 120, 200, 100, 100]);
  });

  test('an amount stops at 0', () => expect(blows('10 - 2 * time')).toEqual([6, 2, 0, 0, 0, 0]));

  test.each([
    ['3 + strenth', /invalid-value .* position 5: "strenth" is not/],
    ['level and not', /position 14: .* the formula ends/],
    ['3 + * 4', /position 5/],
    ['min(1', /position 4: This \( is never closed.*needs quotes/],
    ['1 < 2 < 3', /cannot be chained/],
    ['1 + 2 level', /write 2 \* level/],
    ['10-20', /written \[10, 20\]/],
    ['10 – 20', /written \[10, 20\]/],
    ['dealt * 2', /position 1: "dealt" means nothing here/],
    ['owner.level', /invalid-value .* only a minion has one/],
    ['stacks(nothing)', /position 8: There is no "nothing"/],
    ['1 / (level - 1)', /invalid-value .*`1 \/ \(level - 1\)` has no finite value. It may divide by 0/],
    ['(0 - level) ^ 0.5', /no finite value. It may take a power/],
    [`${'('.repeat(33)}1${')'.repeat(33)}`, /limit-exceeded .* 32 deep/],
    [`1${' + 1'.repeat(250)}`, /limit-exceeded .* 1000 characters/],
  ])('%s is refused', (formula, message) => expect(faultsOf(dealing(formula))[0]).toMatch(message));

  test('what may be a range gets a warning', () => {
    expect(faultsOf(dealing('80 - 120'))).toEqual([
      expect.stringMatching(/^no-effect .* written \[80, 120\]/),
    ]);
  });

  test.each(['max(1, level)', '[max(1, 2), 5]'])('%s is said to need quotes', (text) => {
    const files = { 'pack.yaml': `skills: { jab: { form: strike, damage: { fire: ${text} } } }` };
    const { diagnostics } = loadCatalog(parsePack(files));
    expect(new Set(diagnostics.map(({ message }) => message.endsWith('needs quotes.')))).toEqual(
      new Set([true]),
    );
  });

  test('a lone number still needs its unit', () => {
    expect(faultsOf(dealing(5, '', 'time: 2'))[0]).toMatch(/^missing-unit/);
  });

  test('a value that is not finite in a fight refuses it, and names the formula', () => {
    expect(() => play(dealing('1 / (time - 4)'))).toThrow(/`1 \/ \(time - 4\)` has no finite value/);
    expect(() => play(dealing('target.life * 1%'))).toThrow(/cannot die/);
  });
});

describe('names', () => {
  test('levels', () => {
    const rest =
      hero('level: 7, skills: [{ skill: jab, level: level + 1 }]') +
      knack('behaviors: [{ kind: level, value: 2 }]') +
      post('level: 3');
    expect(blows('100 * level + skillLevel + 1000 * target.level', rest)[0]).toBe(3710);
  });

  test("a skill's stats include its part's own", () => {
    const rest = knack('modifiers: [{ stat: accuracy, more: 100%, require: [melee] }]');
    expect(blows('accuracy + critMultiplier', rest)[0]).toBe(2001.5);
  });

  test('a pool, its size and its share, read at each hit after the cost is paid', () => {
    const paying = 'time: 2s, cost: { mana: 10 }';
    expect(blows('mana + mana.max * mana.share + spent(mana)', '', paying).slice(0, 3)).toEqual([
      190, 170, 150,
    ]);
    expect(blows('10 * target.life.share')[0]).toBe(10);
    expect(blows('target.life / 2', post('stats: { life: 64 }'))).toEqual([32, 16, 8, 4, 2, 1]);
  });

  test('stacks, remains and cooldown', () => {
    const marking = 'time: 2s, applies: [{ status: mark }]';
    expect(blows('1 + target.stacks(mark)', MARK, marking)).toEqual([1, 2, 3, 4, 4, 4]);
    expect(blows('1 + target.remains(mark) + stacks(mark)', MARK, marking).slice(0, 2)).toEqual([1, 4]);
    expect(blows('cooldown(jab)', '', 'time: 2s, cooldown: 5s')).toEqual([3, 3, 3]);
  });

  test('the fight', () => {
    expect(blows('100 * time + timeLeft').slice(0, 2)).toEqual([210, 408]);
    expect(blows('10 * enemies + distance + minions', posts([1.5, 0], [5, 0]))[0]).toBe(21.5);
  });

  test("a status's amount and duration read its applier once, and its modifiers read its holder", () => {
    const fight = watch(`
skills: { jab: ${strike(10, 'time: 2s, cooldown: 1min, applies: [{ status: burn }, { status: weak }]')} }
statuses:
  burn: { kind: damageOverTime, type: fire, amount: level * time + dealt, duration: level * 1s }
  weak: { kind: modifier, duration: 1min, modifiers: [{ stat: damageTaken, more: level * 10% }] }
${hero('level: 3, skills: [{ skill: jab }]')}${post('level: 5')}`);
    expect(fight.paid()).toEqual([24, 24, 24]);
  });

  test('time, cooldown and cost are read as a use starts', () => {
    const fight = watch(dealing(1, '', 'time: 1s + time, cooldown: 2s, cost: { mana: 10 * time }'));
    expect(fight.starts()).toEqual([0, 2, 5]);
    expect(fight.lands()).toEqual([1, 5, 11]);
    expect(fight.totals.resources[0]!.spent).toBe(70);
  });

  test("a reaction to being struck does not read its enemy's `spent`", () => {
    const fight = watch(`
skills: { jab: ${strike(1, 'time: 1min')}, bite: ${strike(1, 'time: 3s, cost: { mana: 9 }')} }${RAGE}${biter()}
${knack('behaviors: [{ kind: gain, resource: rage, amount: 1 + spent(mana), on: [struck, hit] }]')}`);
    expect(fight.gains()).toEqual([1, 1, 1, 1]);
  });

  test('with no target, a condition that reads one is false', () => {
    const fight = watch(
      'skills: { pose: { form: buff, time: 1s } }' +
        hero(lists('skill: pose, when: not target.life.share < 20%')) +
        yard('waves: [{ start: 10s, monsters: [{ monster: post, at: [1, 0] }] }]'),
    );
    expect(fight.starts()).toEqual([10, 11]);
  });
});

describe('waiting', () => {
  const waiting = (when, skills = '', rest = '', others: string[] = []) =>
    watch(
      `skills: { jab: ${strike(1, 'time: 1s, cooldown: 1min')}, ${skills} }` +
        hero(lists(`skill: jab, when: "${when}"`, ...others)) +
        rest,
    ).starts('jab');

  test('what changes with time alone is looked at every `pollTime`', () => {
    expect(waiting('time >= 3s')).toEqual([3]);
    expect(waiting('time > 3.01s')).toEqual([3.05]);
    expect(waiting('timeLeft < 4.5s', '', '\nbalance: { pollTime: 2s }')).toEqual([8]);
    expect(waiting('floor(time) * time > 9.2')).toEqual([3.1]);
  });

  test('an event wakes it at once', () => {
    expect(waiting('life.share < 100%', `bite: ${strike(1, 'time: 3.333s')}`, biter())).toEqual([3.333]);
  });

  test('so does the renewal of a status whose stacks stay the same', () => {
    const bite = 'bite: { form: buff, time: 1.01s, applies: [{ status: hex, to: target }] }';
    const hex = '\nstatuses: { hex: { kind: modifier, duration: "if(time < 2s, 2s, 9s)" } }';
    expect(waiting('remains(hex) > 8s', bite, hex + biter())).toEqual([2.02]);
  });

  test("so does a change in the number of its target's enemies", () => {
    const pack = `
skills: { jab: ${strike(1, 'time: 1s, cooldown: 1min')}, call: { form: summon, time: 2.01s, summon: { monster: post } } }
builds: { hero: { ${lists('skill: jab, when: target.enemies > 2')} }, caller: { ${lists('call')} } }
parties: { band: { members: [{ build: hero }, { build: caller }] } }`;
    expect(watch(pack).starts('jab')).toEqual([2.01]);
  });
});
