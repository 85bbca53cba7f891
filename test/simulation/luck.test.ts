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
