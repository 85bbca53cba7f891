import { describe, expect, test } from 'vitest';
import { hero, knack, post, posts, yard } from './arena';
import { biter, lists, RAGE, strike, watch } from './script';

const skills = (entries) =>
  `\nskills: { ${Object.entries(entries)
    .map(([id, fields]) => `${id}: ${strike(10, fields as string)}`)
    .join()} }`;
const alone = (fields, rest = '') => watch(skills({ jab: fields }) + rest);
const listed = (entries, rest = '', list = Object.keys(entries)) =>
  watch(skills(entries) + hero(lists(...list)) + rest);
const moving = (start, duration) =>
  yard(`waves: [{ monsters: [{ monster: post, at: [1, 0] }] }],
    windows: [{ kind: forcedMove, start: ${start}, duration: ${duration} }]`);
const HASTE = knack('modifiers: [{ stat: speed, more: 100% }]');
/** One stun, of a second, at this time. */
const stunning = (time) => ({ bite: `time: ${time}, cooldown: 1min, applies: [{ status: daze }]` });
const DAZE = '\nstatuses: { daze: { kind: stun, duration: 1s } }' + biter();

describe('lanes', () => {
  test('run at once, each down its own skills', () => {
    const fight = listed({
      big: 'time: 1s, cooldown: 6s, lane: off',
      jab: 'time: 5s',
      small: 'time: 4s, lane: off',
    });
    expect([fight.starts('jab'), fight.starts('big'), fight.starts('small')]).toEqual([
      [0, 5, 10],
      [0, 9],
      [1, 5, 10],
    ]);
  });

  test('at one instant main goes first, and then the others as first listed', () => {
    const once = 'time: 1s, cooldown: 1min, cost: { mana: 40 }';
    const fight = listed({ z: `${once}, lane: z`, a: `${once}, lane: a`, jab: once });
    expect(fight.of('hit').map(({ skill }) => skill)).toEqual(['jab', 'z']);
  });

  test('a landing on one lane wakes another at once', () => {
    const builder = 'time: 1.11s, lane: off, behaviors: [{ kind: gain, resource: rage, amount: 10 }]';
    expect(listed({ jab: 'cost: { rage: 40 }', swing: builder }, RAGE).starts('jab')).toEqual([4.44, 8.88]);
  });

  test("only main steps, and it does so for another lane's range too", () => {
    expect(listed({ swing: 'lane: off' }, posts([6, 0])).starts()[0]).toBe(1);
    const busy = listed({ jab: 'range: 9', swing: 'lane: off' }, posts([6, 0]));
    expect([busy.starts('swing'), busy.of('move')]).toEqual([[], []]);
  });

  test('a stun cancels every lane, and a death ends them', () => {
    const entries = { jab: 'time: 4s', swing: 'time: 5s, lane: off' };
    const fight = listed({ ...entries, ...stunning('3s') }, DAZE, ['jab', 'swing']);
    expect([fight.lands('jab'), fight.lands('swing')]).toEqual([[8, 12], [9]]);
    const party = '\nparties: { band: { members: [{ build: hero }, { build: far, at: [9999, 0] }] } }';
    const builds = `\nbuilds: { far: {}, hero: { stats: { life: 5 }, ${lists('jab', 'swing')} } }`;
    expect(watch(skills({ ...entries, bite: 'time: 4.5s' }) + biter() + builds + party).dealt).toBeCloseTo(
      10,
    );
  });

  test('monsters have them too', () => {
    const two = `\nmonsters: { post: { archetype: brute, stats: { life: 1e9 }, ${lists('bite', 'claw')} } }`;
    expect(watch(skills({ bite: 'time: 3s', claw: 'time: 2s, lane: paw' }) + two).taken).toBeCloseTo(100);
  });

  test('a guard lasts while any lane keeps it up', () => {
    const sweeps = `skills: { bite: ${strike(100, 'time: 3s, cooldown: 1min')},
      jab: { form: sweep, time: 4s, damage: { fire: 1 } }, quick: { extends: jab, time: 1s, cooldown: 1min, lane: off } }`;
    const taken = (...list) =>
      watch(sweeps + biter() + knack('rules: [{ kind: guardedArc }]') + hero(lists(...list))).taken;
    expect(taken('jab')).toBeLessThan(100);
    expect(taken('jab', 'quick')).toBe(taken('jab'));
  });
});

describe('timing', () => {
  test('`lands: start` lands at once and keeps the lane busy, and nothing begins on the last microsecond', () => {
    expect(alone('time: 3s, lands: start').lands()).toEqual([0, 3, 6, 9]);
  });

  test('a kill at time 0 counts as a millisecond', () => {
    expect(alone('lands: start', post('stats: { life: 5 }'))).toMatchObject({
      outcome: 'won',
      seconds: 0.001,
    });
  });

  test('`lockout` ignores speed, and outlasts a stun', () => {
    expect(alone('time: 4s, lockout: 5s', HASTE).lands()).toEqual([2, 7, 12]);
    expect(alone('time: 8s, lockout: 1s', HASTE).lands()).toEqual([4, 8, 12]);
    const fight = listed({ jab: 'time: 2s, lockout: 5s', ...stunning('1s') }, DAZE, ['jab']);
    expect(fight.starts('jab')).toEqual([0, 5, 10]);
  });

  test('`firstAfter` holds a skill back, whatever recharges it', () => {
    const reset = knack('behaviors: [{ kind: recharge, skill: jab, on: [start, use] }]');
    expect(listed({ jab: 'time: 5s, firstAfter: 1.5s', tap: 'lane: off' }, reset).starts('jab')).toEqual([
      1.5, 6.5, 11.5,
    ]);
    const [start] = alone('firstAfter: [2s, 3s]').starts();
    expect(start > 2 && start < 3).toBe(true);
  });

  test('a use that follows its speed may read the status that changes it', () => {
    const rush = `\nstatuses:
  rush: { kind: modifier, duration: 4s, stacking: stack, modifiers: [{ stat: speed, more: 25% * remains(rush) }] }`;
    const tap = 'time: 2s, cooldown: 1min, lane: off, applies: [{ status: rush, to: self }]';
    // The 4 s that are left go at twice the speed.
    expect(listed({ jab: 'time: 6s, cooldown: 1min, followsSpeed: true', tap }, rush).lands('jab')).toEqual([
      4,
    ]);
  });

  test('`whileMoving` is neither stopped nor canceled by a forced move', () => {
    const fight = listed(
      { jab: 'time: 4s', swing: 'time: 4s, lane: off, whileMoving: true' },
      moving('3s', '3s'),
    );
    expect([fight.lands('jab'), fight.lands('swing')]).toEqual([[10], [4, 8, 12]]);
  });
});

describe('channels', () => {
  const CHANNEL = 'time: 6s, pulses: 3, cooldown: 1min';

  test('pulse evenly, pay once and count as one use, though each pulse raises `use`', () => {
    const gain = 'behaviors: [{ kind: gain, on: use, resource: rage, amount: 1 }]';
    const fight = alone(`${CHANNEL}, cost: { mana: 10 }, ${gain}`, RAGE + HASTE);
    expect([fight.lands(), fight.gainTimes()]).toEqual([
      [1, 2, 3],
      [1, 2, 3],
    ]);
    expect(fight).toMatchObject({ uses: 1, hits: 3, totals: { resources: [{ spent: 10 }] } });
  });

  test('`stopWhen` frees the lane after a pulse', () => {
    const fight = listed({ ray: `${CHANNEL}, stopWhen: time > 3s`, jab: 'time: 1min' });
    expect([fight.lands('ray'), fight.starts('jab')]).toEqual([[2, 4], [4]]);
  });

  test('a stun or a forced move loses the pulses that are left', () => {
    expect(listed({ jab: CHANNEL, ...stunning('3s') }, DAZE, ['jab']).lands('jab')).toEqual([2]);
    expect(alone(CHANNEL, moving('4s', '1s')).lands()).toEqual([2, 4]);
  });

  test('go on to the next target when one dies', () => {
    expect(alone(CHANNEL, post('stats: { life: 15 }') + posts([1, 0], [2, 0])).blows()).toEqual([10, 5, 10]);
  });
});

describe('hits', () => {
  test('have separate rolls, and stop at a death', () => {
    const fight = watch(`skills: { jab: ${strike([1, 99], 'hits: 4, cooldown: 1min')} }`);
    expect(new Set(fight.blows()).size).toBe(4);
    expect(alone('hits: 9', post('stats: { life: 25 }'))).toMatchObject({ hits: 3, kills: 1 });
  });

  test('are counted once for each victim, whatever they set off', () => {
    const fight = alone(
      'cooldown: 1min, hits: mana / 25, behaviors: [{ kind: gain, resource: mana, amount: -25 }]',
    );
    expect(fight.hits).toBe(4);
  });
});

describe('charges', () => {
  test('begin full and return one at a time', () => {
    expect(alone('charges: 3, cooldown: 5s').starts()).toEqual([0, 1, 2, 5, 10]);
  });

  test('each returns after the cooldown of the use that took it', () => {
    expect(alone('charges: 3, cooldown: "if(time < 2s, 4s, 1min)"').starts()).toEqual([0, 1, 2, 4, 8]);
    expect(alone('charges: 3, cooldown: "if(time < 2s, 9s, 1s)"').starts()).toEqual([0, 1, 2, 9]);
  });

  test('`recharge` brings back the one that is on its way, or carries over to the next', () => {
    const starts = (amount) =>
      listed({
        jab: 'charges: 2, cooldown: 6s',
        tap: `time: 3s, cooldown: 1min, lane: off, behaviors: [{ kind: recharge, skill: jab, ${amount} }]`,
      }).starts('jab');
    expect(starts('')).toEqual([0, 1, 3, 9]);
    expect(starts('amount: 5s')).toEqual([0, 1, 3, 7]);
  });
});

test('each skill uses the weapon in its slot, or else the first that is listed', () => {
  const swing = (fields) => `{ form: strike, weaponDamage: 100%, time: weapon.time, ${fields} }`;
  const fight = watch(`
skills: { jab: ${swing('')}, left: ${swing('weapon: offHand, lane: off')} }
items:
  sword: { slot: mainHand, weapon: { damage: { physical: 30 }, time: 4s } }
  knife: { slot: offHand, weapon: { damage: { physical: 7 }, time: level * 6s } }
${hero(`items: [sword, knife], ${lists('jab', 'left')}`)}`);
  expect([fight.blows('jab'), fight.blows('left')]).toEqual([
    [30, 30, 30],
    [7, 7],
  ]);
});

describe('the list', () => {
  test("a skill that is listed twice has one cooldown, and its first entry's supports", () => {
    const heft = '\nsupports: { heft: { modifiers: [{ stat: damage, more: 100% }] } }';
    const list = ['skill: jab, supports: [heft], when: time < 1s', 'skill: jab, when: time >= 2s'];
    const fight = listed({ jab: 'cooldown: 5s' }, heft, list);
    expect([fight.starts(), fight.blows()]).toEqual([
      [0, 5, 10],
      [20, 20, 20],
    ]);
  });

  test('a wait ends the search of its own lane while it holds', () => {
    const entries = { top: 'cooldown: 3s', jab: 'time: 1min', swing: 'time: 1min, lane: off' };
    const fight = listed(entries, '', ['top', 'wait: true, when: time < 4.5s', 'jab', 'swing']);
    expect([fight.starts('top'), fight.starts('jab'), fight.starts('swing')]).toEqual([[0, 3], [4.5], [0]]);
    expect(listed(entries, '', ['wait: true, lane: off, when: time < 2s', 'swing']).starts()).toEqual([2]);
  });
});

describe('statuses', () => {
  const burn = (fields) =>
    `\nstatuses: { burn: { kind: damageOverTime, type: fire, amount: 10, interval: 2s, stacking: refresh, ${fields} } }`;
  const BURNING = 'lands: start, cooldown: 5s, applies: [{ status: burn }]';

  test('with `ticks: whole`, a part of a tick is lost at its end, at a renewal and at the end of the fight', () => {
    expect(alone(BURNING, burn('duration: 3s, ticks: whole')).tickTimes()).toEqual([2, 7, 12]);
    const fight = alone(BURNING.replace('5s', '5.5s'), burn('duration: 9s, ticks: whole'));
    expect([fight.tickTimes(), fight.paid()[0]]).toEqual([[2, 4, 7.5, 9.5], 20]);
  });

  test('with `keepsClock`, a renewal leaves the rhythm alone', () => {
    const fight = alone(BURNING, burn('duration: 9s, ticks: whole, keepsClock: true'));
    expect([fight.tickTimes(), fight.dealt]).toEqual([[2, 4, 6, 8, 10, 12], expect.closeTo(150)]);
  });

  test('with `perCaster`, each applier has and sees its own', () => {
    const pair = (fields) =>
      listed(
        { jab: BURNING },
        `${burn(`duration: 1min, ${fields}`)}\nparties: { band: { members: [{ build: hero }, { build: hero }] } }`,
        ['skill: jab, when: target.stacks(burn) == 0'],
      ).dealt;
    expect([pair(''), pair('perCaster: true')]).toEqual([expect.closeTo(130), expect.closeTo(260)]);
  });
});

test('an idle main lane walks for a lane that is kept busy from afar', () => {
  const fight = watch(`
    skills:
      swing: { form: strike, lane: auto, range: 1, time: 1s, damage: { physical: 100 } }
      toss: { form: strike, lane: auto, lands: start, range: 30, time: 1s, damage: { physical: 10 } }
    builds: { hero: { stats: { moveSpeed: 4 }, skills: [{ skill: swing }, { skill: toss }] } }
    encounters: { yard: { duration: 12s, waves: [{ monsters: [{ monster: post, at: [10, 0] }] }] } }`);
  // Nine units take 2.25 s. It tosses at 0, 1 and 2, and then has time for nine swings.
  expect(fight.dealt).toBeCloseTo(930, 6);
});
