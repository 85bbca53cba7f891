import { describe, expect, it } from 'vitest';
import { more, NOISY, packOf, simulate } from '../studies/fixtures';

const withPassives = (passives) => ({
  passives,
  builds: { monk: { skills: [{ skill: 'jab' }], passives: Object.keys(passives) } },
});
const increased = (value) => ({ modifiers: [{ stat: 'damage', increased: value }] });
const sharesOf = ({ provenance }) => Object.fromEntries(provenance.map(({ source, dps }) => [source, dps]));

describe('provenance', () => {
  it('gives each source its mean gain over all orders', async () => {
    // Doubling comes first, second or last: it gains 100, 100 x (3 + 4) / 2, or 1,200.
    const pack = packOf(withPassives({ x2: more('100%'), x3: more('200%'), x4: more('300%') }));
    const result = await simulate(pack, { iterations: 1000 });
    expect(result.provenance).toEqual([
      { source: 'base', dps: expect.closeTo(100, 9), ci95: 0, lossOnRemoval: null, lossCi95: null },
      {
        source: 'passive:x4',
        dps: expect.closeTo(950, 9),
        ci95: 0,
        lossOnRemoval: expect.closeTo(1800, 9),
        lossCi95: 0,
      },
      {
        source: 'passive:x3',
        dps: expect.closeTo(800, 9),
        ci95: 0,
        lossOnRemoval: expect.closeTo(1600, 9),
        lossCi95: 0,
      },
      {
        source: 'passive:x2',
        dps: expect.closeTo(550, 9),
        ci95: 0,
        lossOnRemoval: expect.closeTo(1200, 9),
        lossCi95: 0,
      },
    ]);
  });

  it('samples orders for many sources, within its budget, and brackets the truth', async () => {
    const passives = Object.fromEntries(
      Array.from({ length: 30 }, (_, i) => [`p${i}`, increased(`${i + 1}%`)]),
    );
    const result = await simulate(packOf(NOISY, withPassives(passives)));
    expect(result.timing.fights).toBeLessThanOrEqual(25_000);
    expect(Math.abs(result.provenance[0].dps - 110)).toBeLessThan(result.provenance[0].ci95);
    expect(result.provenance).toHaveLength(31);
    for (const { source, dps, ci95 } of result.provenance.slice(1)) {
      expect(Math.abs(dps - 1.1 * (Number(source.slice('passive:p'.length)) + 1))).toBeLessThan(ci95);
    }
  });

  // Jabs deal 100 DPS, and a crit is worth 150%, so `keen` adds a fifth.
  it.each([
    ['every subset', 400],
    ['sampled orders', 100],
  ])('has intervals that hold the truth 19 times in 20, over %s', async (_, iterations) => {
    const burn = { kind: 'damageOverTime', type: 'fire', amount: 30, duration: '20s', stacking: 'strongest' };
    const pack = packOf(
      { skills: { jab: { ...NOISY.skills.jab, critChance: '0%' } }, statuses: { burn } },
      withPassives({
        keen: { modifiers: [{ stat: 'critChance', flat: '40%' }] },
        heavy: { modifiers: [{ stat: 'damage', type: 'physical', more: '100%' }] },
        steady: { behaviors: [{ kind: 'payload', status: 'burn' }] },
      }),
    );
    // The burn runs from the first jab, half a second in.
    const steady = (30 * 9.5) / 10;
    const truths = {
      'passive:keen': { dps: (20 + 40) / 2, lossOnRemoval: 40 },
      'passive:heavy': { dps: (100 + 120) / 2, lossOnRemoval: 120 },
      'passive:steady': { dps: steady, lossOnRemoval: steady },
    };
    const held = {};
    for (let seed = 1; seed <= 100; seed++) {
      for (const share of (await simulate(pack, { iterations, seed })).provenance.slice(1)) {
        const truth = truths[share.source];
        const tally = (held[share.source] ??= [0, 0]);
        tally[0] += Number(Math.abs(share.dps - truth.dps) <= share.ci95);
        tally[1] += Number(Math.abs(share.lossOnRemoval - truth.lossOnRemoval) <= share.lossCi95);
      }
    }
    expect(Object.keys(held)).toHaveLength(3);
    expect(Math.min(...Object.values(held).flat())).toBeGreaterThanOrEqual(89);
  });

  it('gives a source with no rows nothing, and spends no fights on it', async () => {
    const result = await simulate(packOf(withPassives({ idle: {} })), { iterations: 100 });
    expect([sharesOf(result), result.timing.fights]).toEqual([{ base: 100, 'passive:idle': 0 }, 100]);
  });

  it('charges a drawback that takes everything with all that the others give', async () => {
    const result = await simulate(packOf(NOISY, withPassives({ up: more('30%'), off: more('-100%') })));
    expect(result.dps.mean).toBe(0);
    expect(sharesOf(result).base / 110).toBeCloseTo(1, 1);
    expect(sharesOf(result)['passive:up'] / sharesOf(result).base).toBeCloseTo(0.15, 9);
    expect(sharesOf(result)['passive:off'] / sharesOf(result).base).toBeCloseTo(-1.15, 9);
  });

  it("names a party's sources by member, and counts the encounter's affixes as base", async () => {
    const waves = [{ monsters: [{ monster: 'straw', at: [1, 0] }] }];
    const pack = packOf({
      passives: { edge: more('50%') },
      affixes: { shrine: more('100%') },
      builds: { novice: { skills: [{ skill: 'jab' }] } },
      parties: {
        duo: {
          members: [
            { build: 'monk', at: [0, 0] },
            { build: 'novice', at: [0, 0] },
          ],
        },
      },
      encounters: { yard: { duration: '10s', waves, partyAffixes: ['shrine'] } },
    });
    expect(sharesOf(await simulate(pack, { build: 'duo', iterations: 50 }))).toEqual({
      base: 400,
      'monk/passive:edge': 100,
    });
  });
});
