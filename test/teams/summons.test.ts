import { describe, expect, test } from 'vitest';
import { catalogOf, check, play } from '../combat/arena';
import { packOf, refusalOf, simulate } from '../studies/fixtures';

/** The hero calls a wolf in the first second. The wolf bites for 10 each second from then on: 11 times. */
const summoner = ({
  summon = {},
  call = {},
  hero = {},
  wolf = {},
  skills = {},
  monsters = {},
  ...rest
}: any = {}) => ({
  skills: {
    call: { form: 'summon', cooldown: '1min', summon: { monster: 'wolf', ...summon }, ...call },
    bite: { form: 'strike', damage: { physical: 10 } },
    ...skills,
  },
  monsters: {
    wolf: { archetype: 'brute', stats: { life: 100 }, skills: [{ skill: 'bite' }], ...wolf },
    ...monsters,
  },
  builds: { hero: { skills: [{ skill: 'call' }], passives: ['knack'], ...hero } },
  ...rest,
});
const against = (monster) => ({
  yard: { duration: '12s', waves: [{ monsters: [{ monster, at: [1, 0] }] }] },
});
const knack = (fields) => ({ passives: { knack: fields } });
const doubled = (require) => ({ modifiers: [{ stat: 'damage', more: '100%', require }] });

describe('minions', () => {
  test('act from the landing on', () => check(summoner({ summon: { count: 3 } }), { dealt: 330 }));

  test('leave when their time is over, before a bite of that instant', () =>
    check(summoner({ summon: { duration: '4s' } }), { dealt: 30 }));

  test('make room for new ones, oldest first', () => {
    const fight = play(summoner({ summon: { limit: 2 }, call: { cooldown: '3.5s' } }));
    // They come at 1s, 4.5s, 8s and 11.5s.
    expect(fight.of('leave').map(({ actor, time }) => [actor, time])).toEqual([
      [2, 8],
      [3, 11.5],
    ]);
    expect(fight.dealt).toBeCloseTo(60 + 60 + 40);
  });

  test('that make room before their time is over take their time to leave with them', () =>
    // They come at 1s, 4.5s, 8s and 11.5s, and the first three bite three times each.
    check(summoner({ summon: { duration: '4s' }, call: { cooldown: '3.5s' } }), { dealt: 90 }));

  test.each([
    ['the end', [], 0],
    ['a later wave', [{ start: '10s', monsters: [{ monster: 'post', at: [9, 0] }] }], 1],
  ])('that die before their time is over do not bring %s forward', (_, later, posts) => {
    const ogre = { archetype: 'lurker', stats: { life: 1e6 }, skills: [{ skill: 'jab' }] };
    const encounters = against('ogre');
    encounters.yard.waves.push(...later);
    const hero = { stats: { life: 1e6 }, skills: [{ skill: 'call' }, { skill: 'jab' }] };
    const wolf = { stats: { life: 10 } };
    const fight = play(summoner({ summon: { duration: '4s' }, monsters: { ogre }, encounters, hero, wolf }));
    // The ogre's first jab kills the wolf at 2s.
    expect(fight.of('hit', 0).map(({ time }) => time)).toEqual([3, 5, 7, 9, 11]);
    expect(fight.of('spawn').filter(({ time }) => time === 10)).toHaveLength(posts);
  });

  test('that a rival burns to death as their time is over die once', () => {
    const fight = play(`
statuses: {burn: {kind: damageOverTime, type: fire, amount: 100, duration: 5s}}
skills:
  call: {form: summon, cooldown: 1min, summon: {monster: wolf, duration: 2s}}
  nova: {form: burst, time: 2s, cooldown: 1min, damage: {fire: 1}, applies: [{status: burn}]}
  idle: {form: buff}
monsters: {wolf: {archetype: dummy, stats: {life: 50}}}
builds: {hero: {skills: [{skill: call}]}, foe: {skills: [{skill: nova}, {skill: idle}]}}
encounters: {yard: {duration: 4s, waves: [{monsters: [{build: foe, at: [5, 0]}]}]}}`);
    expect([fight.of('death').map(({ time }) => time), fight.of('leave')]).toEqual([[3], []]);
  });

  test('that a rival kills as they make room do not pass their death on', () => {
    const fight = play(`
skills: {call: {form: summon, summon: {monster: wolf}}, nova: {form: burst, time: 2s, damage: {fire: 60}}}
monsters: {wolf: {archetype: dummy, stats: {life: 50}}}
builds: {hero: {skills: [{skill: nova}]}, foe: {skills: [{skill: call}]}}
encounters: {yard: {duration: 2.5s, waves: [{monsters: [{build: foe, at: [5, 0]}]}]}}`);
    // The first wolf is the third actor.
    expect([fight.of('death').map(({ actor }) => actor), fight.of('leave')]).toEqual([[2], []]);
  });

  test.each([4, 40])('that are equally hurt are healed oldest first, with room for %d more', (limit) => {
    const fight = play(`
skills:
  call: {form: summon, summon: {monster: wolf, limit: 2}}
  spare: {form: summon, summon: {monster: wolf, limit: ${limit}}}
  mend: {form: heal, heal: 10}
  nova: {form: burst, time: 3.5s, damage: {fire: 20}}
monsters:
  wolf: {archetype: dummy, stats: {life: 50}}
  post: {archetype: brute, stats: {life: 99}, skills: [{skill: nova}]}
builds: {hero: {skills: [{skill: call, when: time < 3s}, {skill: mend}, {skill: spare}]}}`);
    // Wolves come at 1s, 2s and 3s, as actors 2, 3 and 4. The last takes the place of the first.
    expect(fight.of('heal')[0]).toMatchObject({ time: 4, target: 3 });
  });

  test('are counted by `minions`', () => {
    const hero = { skills: [{ skill: 'call', when: 'minions < 2' }] };
    check(summoner({ summon: { limit: 5 }, call: { cooldown: 0 }, hero }), { dealt: 110 + 100 });
  });

  test('get only those modifiers of their owner that require `minion`', () => {
    check(summoner(knack(doubled([]))), { dealt: 110 });
    check(summoner(knack(doubled(['minion']))), { dealt: 220 });
  });

  test("follow their owner's statuses", () => {
    const statuses = { fervor: { kind: 'modifier', duration: '4.5s', ...doubled(['minion']) } };
    check(summoner({ statuses, call: { applies: [{ status: 'fervor' }] } }), { dealt: 4 * 20 + 7 * 10 });
  });

  test("have their owner's level, and can read its stats", () => {
    const skills = { bite: { form: 'strike', damage: { physical: 'level + owner.armor' } } };
    check(summoner({ skills, hero: { level: 7, stats: { armor: 20 } } }), { dealt: 11 * 27 });
  });

  test("have pools that follow their owner's stats", () => {
    const pack = summoner({
      statuses: { hale: { kind: 'modifier', duration: '3.5s', modifiers: [{ stat: 'armor', flat: -50 }] } },
      hero: { stats: { armor: 100 }, skills: [{ skill: 'call' }, { skill: 'roar' }] },
      wolf: { stats: { life: 'owner.armor' } },
      skills: {
        roar: { form: 'buff', cooldown: '1min', applies: [{ status: 'hale' }] },
        bite: { form: 'strike', damage: { physical: 'life' } },
      },
    });
    // The roar halves its life at 2s, just before its first bite, and nothing brings that back.
    check(pack, { dealt: 11 * 50 });
  });

  test('keep no lost fight going', () => {
    const ogre = { archetype: 'lurker', stats: { life: 1e6 }, skills: [{ skill: 'jab' }] };
    const pack = summoner({ monsters: { ogre }, encounters: against('ogre'), hero: { stats: { life: 90 } } });
    check(pack, { outcome: 'lost', seconds: 4, dealt: 20 });
  });

  test('of a monster need not die for the fight to be won', () => {
    const witch = { archetype: 'brute', stats: { life: 100 }, skills: [{ skill: 'call' }] };
    const hero = { skills: [{ skill: 'jab' }] };
    check(summoner({ monsters: { witch }, encounters: against('witch'), hero }), {
      outcome: 'won',
      seconds: 4,
      taken: 20,
    });
  });
});

test("a minion's damage is its owner's, in the breakdown and in provenance", async () => {
  const { builds, ...pack } = summoner({ passives: { knack: doubled(['minion']) } });
  const monk = { ...builds.hero, skills: [{ skill: 'call' }, { skill: 'jab' }] };
  const { breakdown, provenance } = await simulate(packOf(pack, { builds: { monk } }), { iterations: 2 });
  // In ten seconds: 18 jabs of 50, and 9 bites of 10, doubled.
  expect(breakdown).toMatchObject([
    { member: 'monk', skill: 'jab', part: 'hit', dps: 90 },
    { member: 'monk', skill: 'call', part: 'bite', dps: 18 },
  ]);
  expect(provenance).toMatchObject([
    { source: 'base', dps: expect.closeTo(99) },
    { source: 'passive:knack', dps: expect.closeTo(9) },
  ]);
});

describe('the limits of summons', () => {
  const refusal = (changes) => {
    const { builds, ...pack } = summoner(changes);
    return refusalOf(simulate(packOf(pack, { passives: { knack: {} }, builds: { monk: builds.hero } })));
  };

  test('a minion may not summon', async () => {
    expect((await refusal({ wolf: { skills: [{ skill: 'call' }] } })).message).toMatch(/summon/);
  });

  test('nor may it trigger a summon, which does nothing', () => {
    const trigger = { kind: 'trigger', skill: 'call', on: 'hit', require: ['minion'] };
    expect(
      play(summoner({ summon: { limit: 9 }, ...knack({ behaviors: [trigger] }) })).of('spawn'),
    ).toHaveLength(3);
  });

  test('a skill keeps 1,000 at most', () => {
    expect(catalogOf(summoner({ summon: { limit: 1001 } })).diagnostics[0]).toMatchObject({
      code: 'limit-exceeded',
      path: 'skills.call.summon.limit',
    });
  });

  test('and so does a side', async () => {
    const skills = { howl: { extends: 'call' } };
    const hero = { skills: [{ skill: 'call' }, { skill: 'howl' }] };
    expect((await refusal({ summon: { limit: 600 }, skills, hero })).message).toContain('1200 minions');
  });
});
