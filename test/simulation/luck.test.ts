import { readingOf } from '@quintain/simulation';
import { describe, expect, it } from 'vitest';
import { bytesOf, MONK, NOISY, packOf, simulate, study, sweep } from '../studies/fixtures';

const plainCi95 = ({ stdev }, fights) => (1.96 * stdev) / Math.sqrt(fights);
const total = (rows) => rows.reduce((sum, { dps }) => sum + dps, 0);

/** An ogre whose one blow, before the first jab, kills only with a crit. */
const ogre = (critChance) => ({
  skills: {
    club: { form: 'strike', time: '0.25s', cooldown: '60s', damage: { physical: [700, 900] }, critChance },
  },
  monsters: { straw: { archetype: 'brute', stats: { life: 1e6 }, skills: [{ skill: 'club' }] } },
  builds: { monk: { stats: { life: 1000 }, skills: [{ skill: 'jab' }], passives: ['edge'] } },
});

describe('a mean with its luck taken out', () => {
  it('is far sharper than the plain one, which is kept beside it', async () => {
    const { dps, breakdown, byTarget, timeline } = await simulate(packOf(NOISY), {
      iterations: 10_000,
      provenance: false,
    });
    expect(dps.ci95).toBeLessThan(plainCi95(dps, 10_000) / 10);
    expect(Math.abs(dps.mean - 110)).toBeLessThan(dps.ci95);
    expect(dps.sampleMean).toBeCloseTo(total(timeline) / 10, 9);
    expect([total(breakdown), total(byTarget)]).toEqual([
      expect.closeTo(dps.mean, 9),
      expect.closeTo(dps.mean, 9),
    ]);
  });

  // Luck explains all of these fights, so only the margin is left: one fight that is off by the range or half the mean.
  const expectExact = async (pack, truth) => {
    const { dps } = await simulate(pack, { iterations: 2000, provenance: false });
    expect(dps.mean).toBeCloseTo(truth, 6);
    expect(dps.ci95).toBeCloseTo((1.96 * Math.max(dps.max - dps.min, dps.sampleMean / 2)) / 2000, 3);
  };

  it("knows that luck may be worth more in a fight's last fifth", async () => {
    const pack = packOf({
      skills: { nova: { form: 'strike', damage: { physical: 'if(time.share >= 79%, 200, 20)' } } },
      passives: { edge: { behaviors: [{ kind: 'trigger', skill: 'nova', on: 'hit', chance: '30%' }] } },
    });
    // Five of the twenty jabs land from the eighth second on.
    await expectExact(pack, 100 + (0.3 * (15 * 20 + 5 * 200)) / 10);
  });

  it('counts the rows that only shrink a hit as one, so that a rare one is taken out too', async () => {
    const soak = [
      { name: 'resist', chance: '30%', damage: '50%' },
      { name: 'shrug', chance: '0.05%', damage: '10%' },
    ];
    const jab = { form: 'strike', time: '0.5s', damage: { physical: 50 }, tables: ['soak'] };
    await expectExact(packOf({ tables: { soak }, skills: { jab } }), 100 * (1 - 0.3 * 0.5 - 0.0005 * 0.9));
  });

  it('knows that a row which a full table has no room for is not a rare one', async () => {
    // In doubles, these three fall just short of 1.
    const swing = [
      { name: 'glance', chance: '70%', damage: '70%' },
      { name: 'dodge', chance: '20%', lands: false },
      { name: 'block', chance: '10%', damage: '50%' },
      { name: 'crit', chance: '20%' },
    ];
    const jab = { form: 'strike', time: '0.5s', damage: { physical: 50 }, tables: ['swing'] };
    const { dps } = await simulate(packOf({ tables: { swing }, skills: { jab } }), { provenance: false });
    expect(dps.ci95).toBeLessThan(plainCi95(dps, 10_000) / 5);
    expect(Math.abs(dps.mean - 100 * (0.7 * 0.7 + 0.1 * 0.5))).toBeLessThan(dps.ci95);
  });

  it('knows that a crit whose chances sum to 100% never fails', async () => {
    const modifiers = ['20%', '10%'].map((flat) => ({ stat: 'critChance', flat }));
    const jab = {
      form: 'strike',
      time: '0.5s',
      damage: { physical: [40, 60] },
      critChance: '70%',
      modifiers,
    };
    await expectExact(packOf({ skills: { jab } }), 150);
  });

  const STEADY_JAB = { form: 'strike', time: '0.5s', damage: { physical: [40, 60] } };
  const paidFrom = (focus) => ({
    resources: { focus: { max: 100, ...focus } },
    skills: { jab: { ...STEADY_JAB, cost: { focus: 1 } } },
  });
  it.each([
    ['half the mean if a pool regenerates', 50, paidFrom({ regen: 1 })],
    [
      'half the mean if a pool runs dry in every fight, in any lane',
      (100 + 5) / 2,
      {
        resources: { focus: { max: 100 } },
        skills: { jab: STEADY_JAB, kick: { ...STEADY_JAB, lane: 'feet', cost: { focus: 100 } } },
        builds: { monk: { skills: [{ skill: 'jab' }, { skill: 'kick' }] } },
      },
    ],
    ['the whole mean if a pool could run dry for good', 100, paidFrom({})],
    [
      'the whole mean while a skill has yet to be used',
      100,
      {
        skills: { jab: STEADY_JAB, finisher: STEADY_JAB },
        builds: { monk: { skills: [{ skill: 'finisher', when: 'time.share > 200%' }, { skill: 'jab' }] } },
      },
    ],
  ])('allows for a fight that is off by %s', async (_, reach, layer) => {
    const { dps } = await simulate(packOf(layer), { iterations: 2000, provenance: false });
    expect(dps.ci95).toBeCloseTo((1.96 * reach) / 2000, 3);
  });

  it('is the plain one until each chance of the party has come up', async () => {
    const withNova = async (chance) => {
      const pack = packOf(NOISY, {
        skills: { nova: { form: 'strike', damage: { physical: 10 } } },
        passives: { edge: { behaviors: [{ kind: 'trigger', skill: 'nova', on: 'start', chance }] } },
      });
      return (await simulate(pack, { iterations: 2010, provenance: false })).dps;
    };
    // The first does not come up on this seed. Many blocks lack the second, but not all.
    const [never, seldom] = [await withNova('0.01%'), await withNova('0.4%')];
    expect(never.mean).toBe(never.sampleMean);
    expect(never.ci95).toBeCloseTo(plainCi95(never, 2010), 3);
    expect(seldom.ci95).toBeLessThan(plainCi95(seldom, 2010) / 2);
  });

  it('stays plain until a rare chance has come up in three blocks', async () => {
    const pack = packOf(NOISY, {
      skills: { nova: { form: 'strike', damage: { physical: 10 } } },
      passives: { edge: { behaviors: [{ kind: 'trigger', skill: 'nova', on: 'start', chance: '0.1%' }] } },
    });
    // Each run adds a block to the one before it, and the novas so far tell whether that block had any.
    const plainBySightings = [];
    let [novas, sightings] = [0, 0];
    for (let iterations = 250; sightings < 3; iterations += 250) {
      const { dps, breakdown } = await simulate(pack, { iterations, provenance: false });
      const share = total(breakdown.filter(({ skill }) => skill === 'nova')) / dps.mean;
      const soFar = Math.round(share * dps.sampleMean * iterations);
      if (soFar > novas) sightings++;
      novas = soFar;
      plainBySightings[sightings] = dps.mean === dps.sampleMean;
    }
    expect(plainBySightings.slice(1)).toEqual([true, true, false]);
  });

  it("is plain but for DPS until an enemy's chance has come up", async () => {
    const { dps, damageTaken } = await simulate(packOf(NOISY, ogre('0.01%')), {
      iterations: 1000,
      provenance: false,
    });
    expect([dps.mean === dps.sampleMean, damageTaken.mean === damageTaken.sampleMean]).toEqual([false, true]);
  });

  it('is the plain one in a short run, and for a share', async () => {
    const short = await simulate(packOf(NOISY), { iterations: 100, provenance: false });
    expect(short.dps.mean).toBe(short.dps.sampleMean);
    const { survival } = await simulate(packOf(NOISY, ogre('50%')), { iterations: 1000, provenance: false });
    expect(survival.mean).toBe(survival.sampleMean);
  });

  it('is the same in a sweep, whatever else that measures, and on any threads', async () => {
    const pack = packOf(NOISY, ogre('10%'));
    const request = { ...MONK, iterations: 2150, provenance: false };
    const alone = await simulate(pack, request);
    expect(alone.dps.mean).not.toBe(alone.dps.sampleMean);
    const [cell] = (await sweep(pack, { iterations: 2150, metric: 'damageTaken' })).cells;
    expect([cell.dps, cell.damageTaken]).toEqual([alone.dps, alone.damageTaken]);
    expect(bytesOf(await study('simulation', request, { content: pack }, { threads: 2 }))).toBe(
      bytesOf(alone),
    );
  });

  it('holds the truth while a death in 3,000 fights is often unseen', async () => {
    const pack = packOf(NOISY, ogre('0.03%'));
    let held = 0;
    for (let seed = 1; seed <= 40; seed++) {
      const { dps } = await simulate(pack, { iterations: 2000, seed, provenance: false });
      expect(dps.ci95).toBeLessThan(plainCi95(dps, 2000) / 2);
      held += Number(Math.abs(dps.mean - 110 * (1 - 0.0003)) <= dps.ci95);
    }
    expect(held).toBeGreaterThanOrEqual(37);
  });

  it('leaves a time to kill plain if some fights were not won', async () => {
    const timed = async (life) => {
      const pack = packOf(NOISY, { monsters: { straw: { archetype: 'dummy', stats: { life } } } });
      return (await simulate(pack, { iterations: 2000, provenance: false })).timeToKill;
    };
    const [always, sometimes] = [await timed(300), await timed(900)];
    expect(always.mean).not.toBe(always.sampleMean);
    expect(sometimes.mean).toBe(sometimes.sampleMean);
  });
});

describe('the margin for an unseen fight', () => {
  const FIGHTS = 10_000;
  /** The standard error of a mean of 100, whose fights lie within 20 of it. */
  const errorOf = (error, { farthest, riskyFights }) => {
    const moments = (spread) => ({ count: FIGHTS, mean: 100, squares: spread ** 2 * FIGHTS * (FIGHTS - 1) });
    const dps = { moments: moments(0.05), adjusted: { moments: moments(error), farthest } };
    const sketch = { min: 80, max: 120 };
    const tally = {
      from: 0,
      to: FIGHTS,
      sketches: { dps: sketch },
      blocks: [{ tracks: { dps }, riskyFights }],
    };
    return readingOf(tally, { series: 'dps' }).halfWidth / 1.9602;
  };

  // Half the mean over the fights is 0.005.
  it.each([
    ['is all the error if luck explains the rest', 0, { farthest: 0 }, 0.005],
    [
      'gives way to half the variance while no fight is odd',
      0.004,
      { farthest: 0 },
      Math.sqrt(25 + 16 / 2) / 1000,
    ],
    ['then adds nothing to a larger error', 0.012, { farthest: 0 }, 0.012],
    ['is added once a fight is off by half of its reach', 0.012, { farthest: 25 }, 0.013],
    ['is added to a tally that does not tell', 0.012, {}, 0.013],
    ['is doubled and added where the party can be hurt', 0.024, { farthest: 0, riskyFights: FIGHTS }, 0.026],
  ])('%s', (_, error, hints, expected) => expect(errorOf(error, hints)).toBeCloseTo(expected, 5));
});

describe('a comparison', () => {
  const compare = async (pack, set) =>
    (await study('compare', { set, iterations: 1000 }, { before: pack, after: pack })).changes[0];

  it('sees a change of 2% between skills that share no luck, in 1,000 fights', async () => {
    const pack = packOf(NOISY, { skills: { hook: { ...NOISY.skills.jab, damage: { physical: [0, 102] } } } });
    const { before, after, difference, ci95, verdict } = await compare(pack, {
      'builds.monk.skills.0.skill': 'hook',
    });
    // Plain means would give about 1.4.
    expect(ci95).toBeLessThan(0.5);
    expect(Math.abs(difference - 2.2)).toBeLessThan(ci95);
    expect([verdict, after - before]).toEqual(['buffed', expect.closeTo(difference, 9)]);
  });

  it('finds exactly no change of DPS in an edit to defenses', async () => {
    const change = await compare(packOf(NOISY, ogre('0%')), { 'builds.monk.stats.armor': 500 });
    expect(change).toMatchObject({ difference: 0, ci95: 0, verdict: 'unchanged' });
  });
});
