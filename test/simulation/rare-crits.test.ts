import { describe, expect, it } from 'vitest';
import { NOISY, packOf, simulate, study } from '../studies/fixtures';

describe('a rare crit of known size', () => {
  /** Beside twenty jabs of 50, one gamble of 100 a fight, which crits in 10,000 for a million more. */
  const GAMBLING = {
    skills: {
      jab: { form: 'strike', time: '0.5s', damage: { physical: 50 } },
      gamble: {
        form: 'strike',
        lane: 'dice',
        time: '5s',
        cooldown: '60s',
        damage: { physical: 100 },
        critChance: '0.01%',
        modifiers: [{ stat: 'critMultiplier', flat: '999950%' }],
      },
    },
    builds: { monk: { skills: [{ skill: 'jab' }, { skill: 'gamble' }] } },
  };
  const gambling = (layer = {}) => packOf(GAMBLING, layer);
  // Of DPS, in a fight of ten seconds. It does not come up in the first 1,000 fights of this seed.
  const WORTH = (0.0001 * 1e6) / 10;
  const dpsOf = async (pack, request = { iterations: 1000 }) =>
    (await simulate(pack, { ...request, provenance: false })).dps;

  it('is in the interval before it has come up', async () => {
    const dps = await dpsOf(gambling());
    expect(dps).toMatchObject({ mean: 110, stdev: 0, ci95: expect.closeTo(1.962 * WORTH, 1) });
  });

  it('keeps a run to a precision going', async () => {
    const { iterations, dps } = await simulate(gambling(), { precision: '5%', provenance: false });
    expect(iterations).toBeGreaterThan(10_000);
    expect(Math.abs(dps.mean - (110 + WORTH))).toBeLessThan(dps.ci95);
  });

  it('gives no interval to an exact figure that it cannot move', async () => {
    const { gamble } = GAMBLING.skills;
    const idleRow = {
      tables: { odd: [{ name: 'spark', chance: '0.01%' }] },
      skills: { gamble: { ...gamble, critChance: 0, tables: ['odd'] } },
    };
    const harmless = { skills: { gamble: { ...gamble, damage: { physical: 0 } } } };
    const overkill = {
      monsters: { add: { archetype: 'dummy', stats: { life: 50 } } },
      encounters: {
        yard: {
          duration: '10s',
          waves: [
            {
              monsters: [
                { monster: 'straw', at: [40, 0] },
                { monster: 'add', at: [1, 0], count: 30 },
              ],
            },
          ],
        },
      },
    };
    for (const layer of [idleRow, harmless, overkill]) expect((await dpsOf(gambling(layer))).ci95).toBe(0);
  });

  const withLife = (life, layer = {}) =>
    dpsOf(gambling({ ...layer, monsters: { straw: { archetype: 'dummy', stats: { life } } } }));

  it('counts for at most four fights that take all the life that a foe has left', async () => {
    expect((await withLife(6100)).ci95).toBeCloseTo((1.962 * 4 * (5000 / 10)) / 1000, 2);
    expect((await withLife(1e9)).ci95).toBeCloseTo(1.962 * WORTH, 1);
  });

  it('counts in full against a boss that lives, though an add dies', async () => {
    const monsters = [
      { monster: 'add', at: [0.5, 0] },
      { monster: 'straw', at: [1, 0] },
    ];
    const dps = await dpsOf(
      gambling({
        monsters: { add: { archetype: 'dummy', stats: { life: 100 } } },
        encounters: { yard: { duration: '10s', waves: [{ monsters }] } },
      }),
    );
    expect(dps.ci95).toBeCloseTo(1.962 * WORTH, 1);
  });

  it('counts for at most four times the range of the fights, if the foe dies anyway', async () => {
    const dps = await withLife(600, NOISY);
    expect(dps.ci95).toBeCloseTo(
      1.962 * Math.hypot(dps.stdev / Math.sqrt(1000), (4 * (dps.max - dps.min)) / 1000),
      2,
    );
  });

  it("is in the interval of damage taken, if it is an enemy's", async () => {
    const straw = { archetype: 'brute', stats: { life: 1e6 }, skills: [{ skill: 'gamble' }] };
    const monk = { stats: { life: 1e9 }, skills: [{ skill: 'jab' }] };
    const { damageTaken } = await simulate(gambling({ monsters: { straw }, builds: { monk } }), {
      iterations: 1000,
      provenance: false,
    });
    expect(damageTaken).toMatchObject({ mean: 10, stdev: 0, ci95: expect.closeTo(1.962 * WORTH, 1) });
  });

  it('is no part of the damage taken, if only a minion could take it', async () => {
    const brute = (skill) => ({ archetype: 'brute', stats: { life: 1e9 }, skills: [{ skill }] });
    const pack = gambling({
      skills: { call: { form: 'summon', cooldown: '60s', summon: { monster: 'pet' } } },
      monsters: { pet: brute('jab'), straw: { ...brute('gamble'), stats: { life: 1e9, moveSpeed: 0 } } },
      encounters: { yard: { duration: '20s', waves: [{ monsters: [{ monster: 'straw', at: [10, 0] }] }] } },
      builds: { monk: { skills: [{ skill: 'call' }] } },
    });
    const { damageTaken } = await simulate(pack, { iterations: 1000, provenance: false });
    expect(damageTaken).toMatchObject({ mean: 0, ci95: 0 });
  });

  it('is in the damage taken of an owner whose minion takes more of it', async () => {
    const { gamble } = GAMBLING.skills;
    const brute = (skill) => ({ archetype: 'brute', stats: { life: 1e9 }, skills: [{ skill }] });
    const pack = gambling({
      skills: {
        gamble: { ...gamble, form: 'burst', radius: 30 },
        call: { form: 'summon', time: '0.5s', cooldown: '60s', summon: { monster: 'pet' } },
      },
      monsters: {
        pet: { ...brute('jab'), stats: { life: 1e9, damageTaken: '200%' } },
        straw: brute('gamble'),
      },
      builds: { monk: { stats: { life: 1e9 }, skills: [{ skill: 'call' }] } },
    });
    const { damageTaken } = await simulate(pack, { iterations: 1000, provenance: false });
    expect(damageTaken).toMatchObject({ mean: 10, stdev: 0 });
    expect(damageTaken.ci95).toBeGreaterThan(WORTH);
  });

  it('is no part of the healing that would only overheal', async () => {
    const { damage: _, ...rolls } = GAMBLING.skills.gamble;
    const pack = gambling({ skills: { gamble: { ...rolls, form: 'heal', heal: 100 } } });
    const { healing } = await simulate(pack, { iterations: 1000, provenance: false });
    expect(healing).toMatchObject({ mean: 0, ci95: 0 });
  });

  it('is in a difference as far as the edit changes its worth', async () => {
    const compared = async (set) =>
      (await study('compare', { set, iterations: 1000 }, { before: gambling(), after: gambling() }))
        .changes[0];
    const doubled = await compared({ 'skills.gamble.modifiers.0.flat': '1999950%' });
    expect(doubled.verdict).not.toBe('unchanged');
    expect(doubled.difference + doubled.ci95).toBeGreaterThan(WORTH);
    // A crit that halves the hit, and one that adds half, are worth as much each way.
    const critFor = (flat) =>
      gambling({
        skills: { gamble: { ...GAMBLING.skills.gamble, modifiers: [{ stat: 'critMultiplier', flat }] } },
      });
    const [turned] = (
      await study('compare', { iterations: 1000 }, { before: critFor('-100%'), after: critFor('0%') })
    ).changes;
    expect(turned.ci95).toBeGreaterThan((0.0001 * 100) / 10);
    expect(await compared({ 'builds.monk.stats.armor': 500 })).toMatchObject({ difference: 0, ci95: 0 });
  });
});
