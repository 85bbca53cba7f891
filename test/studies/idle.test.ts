// What does nothing, or is held back by something that nobody chose, says so in the result.
import { describe, expect, it } from 'vitest';
import { packOf, simulate } from './fixtures';

const jab = (fields) => ({
  skills: { jab: { form: 'strike', time: '0.5s', damage: { physical: 50 }, ...fields } },
});
const edge = (rows) => ({ passives: { edge: rows } });
const monk = (fields) => ({ builds: { monk: { skills: [{ skill: 'jab' }], ...fields } } });
const andThen = (skill) => ({
  skills: { extra: { cooldown: '60s', ...skill } },
  ...monk({ skills: [{ skill: 'extra' }, { skill: 'jab' }] }),
});
const ROT = { kind: 'damageOverTime', type: 'chaos', duration: '60s', amount: 1 };
const CALL = { form: 'summon', summon: { monster: 'cub', count: 2 } };
const cub = (bite) => ({
  skills: { bite: { form: 'strike', time: '0.5s', damage: { fire: 5 }, ...bite } },
  monsters: { cub: { archetype: 'brute', stats: { life: 5 }, skills: [{ skill: 'bite' }] } },
});

const resultOf = (...layers) => simulate(packOf(...layers), { iterations: 2, provenance: false });
const warningsOf = async (...layers) =>
  (await resultOf(...layers)).warnings.map(({ code, message }) => `${code}: ${message}`);

describe('no-effect', () => {
  const TABLE = (row) => ({ tables: { swing: [row] } });
  it.each([
    [/no chance to crit/, edge({ modifiers: [{ stat: 'critMultiplier', flat: '25%' }] })],
    [
      /Levels scale a skill's own damage/,
      { statuses: { rot: ROT } },
      jab({ damage: {}, damagePerLevel: '5%', applies: [{ status: 'rot' }] }),
    ],
    [
      /spark/,
      { spells: { spark: { power: 500 } }, skills: { spark: jab({}).skills.jab } },
      monk({ skills: [{ skill: 'spark' }] }),
    ],
    [/A buff never hits/, andThen({ form: 'buff', damage: { fire: 9 } })],
    [/A heal never hits/, andThen({ form: 'heal', heal: 5, impact: { damage: { fire: 9 } } })],
    [/A summon never hits/, cub({}), andThen({ ...CALL, damage: { fire: 9 } })],
    [/there is no weapon/, jab({ weaponDamage: '100%' })],
    [
      /no row reads its `critChance`/,
      TABLE({ name: 'crit', chance: '5%' }),
      jab({ critChance: '50%', tables: ['swing'] }),
    ],
    [/rot, which never stacks/, { statuses: { rot: ROT } }, jab({ applies: [{ status: 'rot', stacks: 3 }] })],
    [/the lane mian/, monk({ skills: [{ wait: true, lane: 'mian', when: 'time < 5s' }, { skill: 'jab' }] })],
  ])('says %s', async (message, ...layers) => {
    const warnings = await warningsOf(...layers);
    expect(warnings).toEqual([expect.stringMatching(/^no-effect/)]);
    expect(warnings[0]).toMatch(message);
  });

  it.each([
    ['crits', jab({ critChance: '1%' }), edge({ modifiers: [{ stat: 'critMultiplier', flat: '25%' }] })],
    [
      'a row that reads the chance',
      TABLE({ name: 'crit', chance: 'critChance - 2%' }),
      jab({ critChance: '50%', tables: ['swing'] }),
    ],
    [
      'stacks',
      { statuses: { rot: { ...ROT, stacking: 'stack', maxStacks: 9 } } },
      jab({ applies: [{ status: 'rot', stacks: 3 }] }),
    ],
  ])('is silent once there are %s', async (_, ...layers) => expect(await warningsOf(...layers)).toEqual([]));
});

describe('starved', () => {
  // After the first jab, each takes 5 s of regeneration.
  const waiting = (when) => [
    jab({ cost: { mana: 50 } }),
    monk({ stats: { mana: 100, manaRegen: 10 }, skills: [{ skill: 'jab', when }] }),
  ];

  it.each([{ manaAbove: '99%' }, 'mana >= 99', 'mana.share > 99%'])('counts a wait for %j', async (when) => {
    expect(await warningsOf(...waiting(when))).toEqual([
      expect.stringMatching(/^starved: .*waiting for mana/),
    ]);
  });

  it('does not count a wait for something else', async () => {
    expect(await warningsOf(...waiting('time >= 9s'))).toEqual([]);
  });
});

describe('stack-limit', () => {
  const stacking = (fields, time) => [
    { statuses: { rot: { ...ROT, stacking: 'independent', ...fields } } },
    jab({ time, applies: [{ status: 'rot' }] }),
  ];

  it('counts the applications past a limit that the pack does not write', async () => {
    expect(await warningsOf(...stacking({}, '0.4s'))).toEqual([
      expect.stringMatching(/^stack-limit: rot .* limit of 20 stacks, 5 times a fight/),
    ]);
  });

  it('is silent at the limit, and where the pack chose it', async () => {
    expect(await warningsOf(...stacking({}, '0.5s'))).toEqual([]);
    expect(await warningsOf(...stacking({ maxStacks: 20 }, '0.4s'))).toEqual([]);
  });
});

describe('never-used', () => {
  it("names a minion's skill once", async () => {
    expect(await warningsOf(cub({ cost: { mana: 9999 } }), andThen(CALL))).toEqual([
      expect.stringMatching(/^never-used: monk's minion cub never landed bite/),
    ]);
  });

  it('blames the summon, if no minion came', async () => {
    const warnings = await warningsOf(cub({}), andThen({ ...CALL, cost: { mana: 9999 } }));
    expect(warnings).toEqual([expect.stringMatching(/^never-used: monk never landed extra/)]);
    expect(await warningsOf(cub({}), andThen(CALL))).toEqual([]);
  });
});

describe('a skill that a kill triggers', () => {
  /** Six targets that die of one hit. The first stands with two others, and the rest far behind the monk. */
  const killing = (echo) => [
    edge({ behaviors: [{ kind: 'trigger', skill: 'echo', on: 'kill' }] }),
    jab({ time: '1s', range: 20 }),
    {
      skills: { echo: { damage: { fire: 50 }, ...echo } },
      monsters: { straw: { archetype: 'dummy', stats: { life: 50 } } },
      encounters: {
        yard: {
          duration: '60s',
          waves: [{ monsters: [1, -9].map((x) => ({ monster: 'straw', at: [x, 0], count: 3 })) }],
        },
      },
    },
  ];

  it.each([
    // The jab and its echo kill two each second.
    [{ form: 'strike', range: 20 }, 3],
    [{ form: 'projectile', range: 20 }, 3],
    // It goes off around the corpse, and clears that group.
    [{ form: 'burst', range: 20, radius: 1 }, 2],
  ])('as %j clears the field in %d s', async (echo, seconds) => {
    expect((await resultOf(...killing(echo))).duration.mean).toBe(seconds);
  });
});
