import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check, hero, jab, knack, play, post, yard } from './arena';

const AT_POST = 'waves: [{ monsters: [{ monster: post, at: [1, 0] }] }]';
const haste = (percent) => knack(`modifiers: [{ stat: speed, increased: ${percent}% }]`);

test('hasted uses that fill a cooldown exactly leave no room for another', () => {
  // Each 10 s holds one hook and five jabs, of 5/3 s each.
  const skills = jab(
    'form: strike, damage: { fire: 50 }',
    'hook: { form: strike, time: 2s, cooldown: 10s, damage: { fire: 500 } }',
  );
  const encounter = `\nencounters: { yard: { duration: 600s, ${AT_POST} } }`;
  check(skills + haste(20) + hero('skills: [{ skill: hook }, { skill: jab }]') + encounter, {
    dealt: 60 * 750,
  });
});

test('a use that ends on the last instant counts, whatever fractions led to it', () => {
  check(haste(50), { uses: 9 });
});

test('a status that lasts a whole number of hasted uses is over when the last of them lands', () => {
  const rows =
    '\nstatuses: { zeal: { kind: modifier, duration: 4s, modifiers: [{ stat: damage, more: 100% }] } }';
  const skills = jab(
    'form: strike, damage: { fire: 50 }',
    'shout: { form: buff, time: 2s, cooldown: 1h, applies: [{ status: zeal }] }',
  );
  // Of the eight jabs after the shout, those 4/3 s and 8/3 s later are doubled, and the one 4 s later is not.
  check(rows + skills + haste(50) + hero('skills: [{ skill: shout }, { skill: jab }]'), { dealt: 500 });
});

test('walking carries its fractions too', () => {
  // Ten units at three a second take 10/3 s, and five jabs of 4/3 s end at 10 s.
  const encounter =
    '\nencounters: { yard: { duration: 10s, waves: [{ monsters: [{ monster: post, at: [12, 0] }] }] } }';
  check(encounter + haste(50) + hero('stats: { moveSpeed: 3 }, skills: [{ skill: jab }]'), { uses: 5 });
});

test('the uses of any priority list are those that exact fractions give', () => {
  const skill = fc.record({
    tenths: fc.constantFrom(4, 5, 10, 15, 20),
    cooldown: fc.constantFrom(0, 1, 2, 3, 4, 5, 6, 10),
    mana: fc.constantFrom(0, 0, 10, 25, 30, 100),
  });
  const kit = fc.record({
    skills: fc.array(skill, { minLength: 1, maxLength: 3 }),
    speed: fc.constantFrom(100, 110, 120, 128, 130, 140, 150, 175, 300),
    cooldownShare: fc.constantFrom(100, 90, 75),
    regen: fc.constantFrom(3, 6, 7, 12, 30),
  });
  fc.assert(
    fc.property(kit, ({ skills, speed, cooldownShare, regen }) => {
      // In these ticks every time is whole, and so is mana, counted as the ticks that it takes to regain.
      const second = 100 * speed * regen;
      const [full, end] = [100 * 100 * speed, 120 * second];
      const state = skills.map(() => ({ readyAt: 0, uses: 0 }));
      let [now, mana] = [0, full];
      const pass = (ticks) => ([now, mana] = [now + ticks, Math.min(full, mana + ticks)]);
      while (now < end) {
        const waits = skills.map((one, index) =>
          Math.max(0, state[index]!.readyAt - now, one.mana * 100 * speed - mana),
        );
        const chosen = waits.indexOf(Math.min(...waits));
        pass(waits[chosen]);
        mana -= skills[chosen]!.mana * 100 * speed;
        state[chosen]!.readyAt = now + (skills[chosen]!.cooldown * cooldownShare * second) / 100;
        pass((skills[chosen]!.tenths * 10 * second) / speed);
        if (now <= end) state[chosen]!.uses++;
      }

      const entries = skills.map(({ tenths, cooldown, mana }, index) => [
        `s${index}`,
        { form: 'strike', time: `${tenths / 10}s`, cooldown: `${cooldown}s`, cost: { mana } },
      ]);
      const modifiers = [
        { stat: 'speed', increased: `${speed - 100}%` },
        { stat: 'cooldown', increased: `${cooldownShare - 100}%` },
      ];
      const fight = play({
        skills: Object.fromEntries(entries),
        passives: { knack: { modifiers } },
        builds: {
          hero: {
            stats: { manaRegen: regen },
            passives: ['knack'],
            skills: entries.map(([skill]) => ({ skill })),
          },
        },
        encounters: { yard: { duration: '120s', waves: [{ monsters: [{ monster: 'post', at: [1, 0] }] }] } },
      });
      expect(fight.totals.skills.map(({ landings }) => landings)).toEqual(state.map(({ uses }) => uses));
    }),
    { seed: 13, numRuns: 400 },
  );
});

test('having to move cancels a use that would land later, but not one that lands just then', () => {
  const moving = (start) =>
    yard(`${AT_POST}, windows: [{ kind: forcedMove, start: ${start}, duration: 1.5s }]`);
  expect(
    play(moving('3s'))
      .of('land')
      .map(({ time }) => time),
  ).toEqual([2, 6.5, 8.5, 10.5]);
  expect(
    play(moving('4s'))
      .of('land')
      .map(({ time }) => time),
  ).toEqual([2, 4, 7.5, 9.5, 11.5]);
});

test.each([
  ['strike', 6],
  ['projectile', 6],
  ['sweep, arc: 10', 6],
  // It is centered on the corpse, where nobody else stands.
  ['burst, radius: 0.1', 12],
])('a %s that a kill sets off finds the next target if it needs one', (form, seconds) => {
  const ring = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
    [1, 1],
    [-1, -1],
  ].map((at) => `{ monster: post, at: [${at.join()}] }`);
  check(
    jab('form: strike, damage: { fire: 50 }', `echo: { form: ${form}, damage: { fire: 50 } }`) +
      knack('behaviors: [{ kind: trigger, skill: echo, on: kill }]') +
      post('stats: { life: 50 }') +
      yard(`waves: [{ monsters: [${ring.join()}] }]`),
    { outcome: 'won', seconds },
  );
});
