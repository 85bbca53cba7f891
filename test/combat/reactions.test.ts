import { describe, expect, test } from 'vitest';
import { hero, knack, play, post, posts, sample, yard } from './arena';
import { biter, faultsOf, lists, RAGE, strike, watch } from './script';

const rage = (fields) => `{ kind: gain, resource: rage, ${fields} }`;
const reacting = (...reactions) => knack(`behaviors: [${reactions.join()}]`);
const counting = (on, fields = '') => RAGE + reacting(rage(`amount: 1, on: ${on}, ${fields}`));
const jab = (fields, others = '') => `\nskills: { jab: ${strike(50, `time: 2s, ${fields}`)}, ${others} }`;
const BITE = `bite: ${strike(10, 'time: 3s')}`;
const BURN = '\nstatuses: { burn: { kind: damageOverTime, type: fire, amount: 8, duration: 3s } }';

describe('events', () => {
  test('`begin` is the start of a use, and `use` its landing', () => {
    expect(watch(jab('cooldown: 5s') + counting('[begin, use]')).gainTimes()).toEqual([0, 2, 5, 7, 10, 12]);
  });

  test('a hit that is several events runs a reaction once, and each victim and each of `hits` counts', () => {
    const once = jab('cooldown: 1min, critChance: 100%, hits: 2').replace('strike', 'burst');
    expect(watch(once + counting('[hit, crit]') + posts([1, 0], [1, 1])).gains()).toHaveLength(4);
  });

  test('`tick` and `expire` follow a status that the part applied', () => {
    const burning = jab('cooldown: 1min, applies: [{ status: burn }]') + BURN + RAGE;
    const fight = watch(
      burning +
        post('stats: { resist: { fire: 50% } }') +
        reacting(rage('on: tick, amount: raw + dealt'), rage('on: expire, amount: 1')),
    );
    expect([fight.gainTimes(), fight.gains()]).toEqual([
      [3, 4, 5, 5],
      [12, 12, 12, 1],
    ]);
  });

  test('each part that added a stack gets them, with its own share of a tick', () => {
    const burning = 'time: 1s, cooldown: 1min, applies: [{ status: burn, stacks: 2 }]';
    const own = `behaviors: [${rage('on: [tick, expire], amount: 1 + dealt')}]`;
    const fight = watch(
      `skills: { first: ${strike(1, burning)}, second: ${strike(1, `${burning}, ${own}`)} }${RAGE}` +
        BURN.replace('3s', '2s, stacking: stack') +
        hero(lists('first', 'second')),
    );
    expect(fight.gains()).toEqual([17, 17, 1]);
  });

  test('a status that is renewed, removed or lost with its holder does not expire', () => {
    const burning = jab('applies: [{ status: burn }]') + BURN.replace('3s', '3s, stacking: refresh');
    expect(watch(burning + counting('expire')).gains()).toEqual([]);
    const removal = reacting(rage('on: expire, amount: 1'), '{ kind: remove, status: burn, from: target }');
    expect(watch(burning + RAGE + removal).gains()).toEqual([]);
    const frail = post('stats: { life: 60 }') + posts([1, 0], [90, 0]);
    expect(watch(burning + counting('expire') + frail).gains()).toEqual([]);
  });

  test("`struck` has the enemy as its target and the enemy's hit in hand, and `require` reads that part", () => {
    const struck = (fields) =>
      watch(jab('', BITE) + RAGE + biter('level: 4') + reacting(rage(`on: struck, ${fields}`))).gains();
    expect(struck('amount: dealt + target.level, require: [melee]')).toEqual([14, 14, 14, 14]);
    expect(struck('amount: 1, exclude: [melee]')).toEqual([]);
  });

  test('`avoided` is any hit that does not land, and `struck:ROW` only that row', () => {
    const avoiding = (row, on) =>
      watch(
        `tables: { t: [{ name: ${row}, chance: 100%, lands: false }], u: [{ name: parry, chance: 0% }] }` +
          jab('', `bite: ${strike(10, 'time: 3s, tables: [t, u]')}`) +
          biter() +
          counting(on),
      ).gains().length;
    const events = ['avoided', 'struck', 'struck:dodge', 'struck:miss', 'struck:parry', 'dodge', 'miss'];
    expect(events.map((on) => avoiding('dodge', `"${on}"`))).toEqual([4, 0, 4, 0, 0, 0, 0]);
    expect(avoiding('miss', '"struck:miss"')).toBe(4);
  });

  test('`start` comes as an actor appears, and `death` has its killer as the target', () => {
    const fight = watch(`${jab('', `boom: ${strike(30)}`)}${post('stats: { life: 70 }')}
affixes: { volatile: { behaviors: [{ kind: trigger, skill: boom, on: [start, death] }] } }
${yard('waves: [{ start: 1s, affixes: [volatile], monsters: [{ monster: post, at: [1, 0] }] }]')}`);
    expect(fight).toMatchObject({ outcome: 'won', taken: expect.closeTo(60) });
    expect(fight.lands('boom')).toEqual([1, 5]);
  });

  test("a status's reactions last as long as it does", () => {
    const stance = `\nstatuses: { stance: { kind: modifier, duration: 7s, behaviors: [${rage('amount: 1, on: [hit, struck]')}] } }`;
    const fight = watch(
      jab('', BITE) + RAGE + biter() + stance + hero(`startsWith: [stance], ${lists('jab')}`),
    );
    expect(fight.gainTimes()).toEqual([2, 3, 4, 6, 6]);
  });

  test("a support's reaction reaches only its skill, and a projectile's comes as it arrives", () => {
    const fight = watch(`
skills: { bolt: { form: projectile, velocity: 1, cooldown: 1min, cost: { mana: 7 }, damage: { fire: 1 } } }${RAGE}
supports: { fury: { behaviors: [${rage('amount: spent(mana)')}] } }
${hero(lists('skill: bolt, supports: [fury]', 'jab'))}`);
    expect([fight.gainTimes(), fight.gains()]).toEqual([[2], [7]]);
  });

  test('a name that none of its events has is refused', () => {
    expect(faultsOf(RAGE + reacting(rage('on: begin, amount: dealt')))[0]).toMatch(/"dealt" means nothing/);
  });
});

describe('gates', () => {
  test('only a trigger has a default cooldown', () => {
    const echo = reacting(rage('amount: 1'), '{ kind: trigger, skill: echo, on: hit }');
    const fight = watch(jab('cooldown: 1min, hits: 3', 'echo: { form: buff }') + RAGE + echo);
    expect([fight.gains().length, fight.lands('echo').length]).toEqual([3, 1]);
  });

  test('a cooldown starts only when the reaction happens', () => {
    expect(watch(counting('hit', 'cooldown: 4s, when: time > 3s')).gainTimes()).toEqual([4, 8, 12]);
  });

  test('reactions run in the order written, and each sees what the last did', () => {
    const fight = watch(
      jab('cooldown: 1min') +
        RAGE +
        reacting(rage('amount: 5'), rage('amount: 2 * rage'), rage('amount: 1, when: rage < 15')),
    );
    expect(fight.gains()).toEqual([5, 10]);
  });

  test("one reaction does not move another's luck", () => {
    const echo = '{ kind: trigger, skill: jab, on: hit, chance: 50% }';
    const alone = sample(RAGE + reacting(echo), 20);
    expect(new Set(alone).size).toBeGreaterThan(2);
    expect(sample(RAGE + reacting(rage('amount: 1, chance: 50%'), echo), 20)).toEqual(alone);
  });
});

describe('deeds', () => {
  test('life gained is healing, and life taken is damage that nothing lessens', () => {
    const armored = post('stats: { life: 25, armor: 1e6, damageTaken: 0% }');
    const fight = watch(
      jab('cost: { life: 3 }') +
        armored +
        reacting(
          '{ kind: gain, resource: life, amount: 5 }',
          '{ kind: gain, resource: life, amount: -10, to: target }',
        ),
    );
    expect(fight).toMatchObject({ outcome: 'won', seconds: 6, dealt: expect.closeTo(25), kills: 1 });
    expect(fight.heals()).toEqual([3, 3, 3]);
  });

  test('`recharge` shortens a running cooldown, and wakes a lane that waits for it', () => {
    const nova = `nova: ${strike(1, 'time: 1s, cooldown: 9s, lane: side')}`;
    const starts = (fields) =>
      watch(
        jab(`behaviors: [{ kind: recharge, skill: nova, ${fields} }]`, nova) + hero(lists('jab', 'nova')),
      ).starts('nova');
    expect(starts('amount: 1.5s')).toEqual([0, 6]);
    expect(starts('when: time == 4s')).toEqual([0, 4]);
  });

  test('`remove` takes some stacks or all, and an application may bring several', () => {
    const left = (count) =>
      watch(`skills: { jab: ${strike(
        '1 + stacks(heat)',
        `time: 2s, applies: [{ status: heat, to: self, stacks: 3 }],
  behaviors: [{ kind: remove, status: heat, when: time > 5s, ${count} }]`,
      )} }
statuses: { heat: { kind: modifier, duration: forever, stacking: stack, maxStacks: 50 } }`).blows();
    expect(left('count: 2')).toEqual([1, 4, 7, 8, 9, 10]);
    expect(left('')).toEqual([1, 4, 7, 1, 1, 1]);
  });

  test('a `rate` deals nothing on an event that has no hit, even beside one that has', () => {
    const bleed =
      '\nstatuses: { bleed: { kind: damageOverTime, type: fire, rate: 10%, duration: 1s, stacking: independent } }';
    expect(watch(jab('cooldown: 1min, applies: [{ status: bleed, on: [use, hit] }]') + bleed).paid()).toEqual(
      [5],
    );
  });

  test("a buff that a kill triggers applies to its user's next target", () => {
    const hex = 'hex: { form: buff, applies: [{ status: burn, to: target }] }';
    const fight = watch(
      jab('cooldown: 1min, behaviors: [{ kind: trigger, skill: hex, on: kill }]', hex) +
        BURN +
        post('stats: { life: 50 }') +
        posts([1, 0], [2, 0]),
    );
    expect(fight.paid()).toEqual([8, 8, 8]);
  });
});

test('rivals whose thorns kill each other at one instant draw', () => {
  const pack =
    '\nstatuses: { spikes: { kind: thorns, type: fire, amount: 60, duration: forever } }' +
    hero(`stats: { life: 55 }, startsWith: [spikes], ${lists('jab')}`) +
    yard('waves: [{ monsters: [{ build: hero, at: [1, 0] }] }]');
  expect([play(pack, 0).outcome, play(pack, 1).outcome]).toEqual(['drawn', 'drawn']);
});

describe('no loop is endless', () => {
  const COUNTER = '{ kind: trigger, skill: riposte, on: struck }';
  const onBoth = (...reactions) =>
    `\nbalance: { minTriggerCooldown: 0 }\naffixes: { same: { behaviors: [${reactions.join()}] } }${biter()}` +
    yard('partyAffixes: [same], waves: [{ affixes: [same], monsters: [{ monster: post, at: [1, 0] }] }]');

  test('what is triggered triggers nothing on either side, though it gains', () => {
    const skills = jab('cooldown: 1min', `bite: ${strike(1, 'time: 1min')}, riposte: ${strike(5)}`);
    const fight = watch(skills + RAGE + onBoth(COUNTER, rage('on: struck, amount: 1')));
    expect([fight.blows(), fight.gains()]).toEqual([
      [50, 5],
      [1, 1],
    ]);
  });

  test('nor do the ticks of what it applied', () => {
    const echo = `echo: ${strike(1, 'applies: [{ status: burn }]')}`;
    const fight = watch(
      jab('cooldown: 1min', echo) +
        BURN +
        reacting('{ kind: trigger, skill: echo, on: [hit, tick, expire] }'),
    );
    expect(fight.lands('echo')).toEqual([2]);
  });

  test('two actors that interrupt each other as they begin let time go on', () => {
    expect(play(jab('', BITE) + onBoth('{ kind: interrupt, on: begin }')).outcome).toBe('timedOut');
  });

  test('a status may renew itself as it expires', () => {
    const fight = watch(jab('cooldown: 1min, applies: [{ status: burn, on: [hit, expire] }]') + BURN);
    expect(fight.paid()).toHaveLength(10);
  });
});
