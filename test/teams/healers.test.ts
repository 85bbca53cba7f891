import { describe, expect, test } from 'vitest';
import { play } from '../combat/arena';
import { packOf, simulate } from '../studies/fixtures';

/** An ogre hits the nearer of two for 100 at 2s, 4s and so on. The priest stands behind. */
const party = ({ priest = {}, tank = {}, ogre = {}, skills = {}, ...rest }: any = {}) => ({
  skills: {
    club: { form: 'strike', range: 20, time: '2s', damage: { physical: 100 } },
    mend: { form: 'heal', time: '2.5s', heal: 150 },
    ...skills,
  },
  monsters: { ogre: { archetype: 'brute', stats: { life: 1e6 }, skills: [{ skill: 'club' }], ...ogre } },
  builds: { tank: { skills: [], ...tank }, priest: { skills: [{ skill: 'mend' }], ...priest } },
  parties: { band: { members: [{ build: 'tank' }, { build: 'priest', at: [-5, 0] }] } },
  encounters: { yard: { duration: '9s', waves: [{ monsters: [{ monster: 'ogre', at: [1, 0] }] }] } },
  ...rest,
});
const result = (changes) => simulate(packOf(party(changes)), { build: 'band', iterations: 2 });
const victims = (fight) => fight.of('hit', 2).map(({ target }) => target);

describe('a heal', () => {
  test('restores what is missing, and the rest is overhealing', async () => {
    const { healing, overhealing, heals } = await result({});
    // Each of three heals finds 100 missing.
    expect([healing.mean * 9, overhealing.mean * 9]).toEqual([expect.closeTo(300), expect.closeTo(150)]);
    expect(heals).toMatchObject([{ member: 'priest', skill: 'mend', healing: expect.closeTo(300 / 9) }]);
  });

  test('waits for its patient, who is the `target` of its condition', async () => {
    const { healing, overhealing } = await result({
      priest: { skills: [{ skill: 'mend', when: 'target.life.share < 85%' }] },
    });
    // It begins at 4s and lands at 6.5s. The next begins at 8s, too late.
    expect([healing.mean * 9, overhealing.mean]).toEqual([expect.closeTo(150), 0]);
  });

  test('reaches only as far as its range', async () => {
    const { healing } = await result({ skills: { mend: { form: 'heal', range: 4, heal: 150 } } });
    expect(healing.mean).toBe(0);
  });

  test('is scaled by `healingDone`, and gives its patient its statuses', async () => {
    const { healing } = await result({
      skills: {
        mend: { form: 'heal', time: '3s', cooldown: '1min', heal: 10, applies: [{ status: 'balm' }] },
      },
      statuses: { balm: { kind: 'healOverTime', duration: '4s', amount: 5 } },
      passives: { grace: { modifiers: [{ stat: 'healingDone', increased: '50%' }] } },
      priest: { passives: ['grace'] },
    });
    expect(healing.mean * 9).toBeCloseTo(1.5 * (10 + 4 * 5));
  });

  test('with a `target`, picks among the allies that meet its condition, and keeps its pick', () => {
    const skills = { mend: { form: 'heal', time: '2.5s', heal: 0, applies: [{ status: 'balm' }] } };
    const statuses = { balm: { kind: 'healOverTime', duration: 'forever', amount: 1 } };
    const holders = (target) => {
      const priest = {
        stats: { life: 2000 },
        skills: [{ skill: 'mend', target, when: { targetLacks: 'balm' } }],
      };
      return play(party({ skills, statuses, priest }))
        .of('status')
        .slice(0, 2)
        .map(({ actor, time }) => [actor, time]);
    };
    expect(holders('weakest')).toEqual([
      [0, 2.5],
      [1, 5],
    ]);
    expect(holders('strongest')).toEqual([
      [1, 2.5],
      [0, 5],
    ]);
  });

  test('draws a monster that minds healing', () => {
    expect(victims(play(party()))).toEqual([0, 0, 0, 0]);
    expect(victims(play(party({ ogre: { threat: { healing: '50%' } } })))).toEqual([0, 1, 1, 1]);
  });
});

describe('a tank', () => {
  const skills = {
    smite: { form: 'projectile', damage: { fire: 10 } },
    jeer: { form: 'strike', time: '0.5s', applies: [{ status: 'jeered' }] },
  };
  const statuses = { jeered: { kind: 'taunt', duration: '3s' } };
  const priest = { skills: [{ skill: 'smite' }] };

  test('holds a monster for as long as its taunt lasts', () => {
    const tank = { skills: [{ skill: 'jeer', when: 'time >= 3s and time < 3.2s' }] };
    expect(victims(play(party({ skills, statuses, priest, tank })))).toEqual([1, 0, 0, 1]);
  });

  test('can taunt only when it is not `tanking`', () => {
    const tank = { skills: [{ skill: 'jeer', when: 'not tanking' }] };
    const fight = play(party({ skills, statuses, priest, tank }));
    // The first smite takes the ogre away, and so does the end of each taunt.
    expect(fight.of('start', 0).map(({ time }) => time)).toEqual([1, 4.5, 8]);
  });

  test('is told what killed it, and what its ward absorbed', async () => {
    const { deaths, incoming, memberSurvival } = await result({
      statuses: { wall: { kind: 'ward', duration: 'forever', amount: 150 } },
      tank: { stats: { life: 140 }, startsWith: ['wall'] },
      priest: { skills: [] },
    });
    expect(deaths).toMatchObject([{ member: 'tank', source: 'ogre', skill: 'club', first: 1, meanTime: 6 }]);
    expect(incoming[0]).toMatchObject({ taken: expect.closeTo(290 / 9), absorbed: expect.closeTo(150 / 9) });
    expect(memberSurvival.mean).toBeCloseTo((6 / 9 + 1) / 2);
  });
});
