import * as stats from '@quintain/statistics';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const seeded = { seed: 7, numRuns: 200 };
const samples = fc.array(
  fc.oneof(fc.constant(0), fc.nat(40), fc.double({ min: 1e-6, max: 1e15, noNaN: true })),
  {
    minLength: 1,
    maxLength: 300,
    size: 'max',
  },
);

function sketchOf(values, firstLabel = 0) {
  const builder = new stats.SketchBuilder();
  values.forEach((value, index) => builder.add(value, firstLabel + index));
  return builder.build();
}

describe('a sketch', () => {
  it('gives nearest-rank percentiles within 0.1%, and a label that had such a value', () => {
    const property = fc.property(samples, fc.integer({ min: 1, max: 99 }), (values, percent) => {
      const exact = values.toSorted((a, b) => a - b)[Math.ceil((percent * values.length) / 100) - 1];
      const { middle, label } = stats.percentileBucket(sketchOf(values), percent);
      expect(Math.abs(middle - exact)).toBeLessThanOrEqual(exact * 0.001);
      expect(Math.abs(values[label] - exact)).toBeLessThanOrEqual(exact * 0.002);
    });
    fc.assert(property, seeded);
  });

  it('is the same wherever its values were split', () => {
    const property = fc.property(samples, samples, (early, late) => {
      const merged = stats.mergeSketches(sketchOf(early), sketchOf(late, early.length));
      expect(merged).toEqual(sketchOf([...early, ...late]));
    });
    fc.assert(property, seeded);
  });

  it('makes a histogram whose every count is exact', () => {
    const property = fc.property(samples, (values) => {
      const bins = stats.histogramOf(sketchOf(values));
      expect(bins.length).toBeLessThanOrEqual(24);
      expect([bins[0].from, bins.at(-1).to]).toEqual([Math.min(...values), Math.max(...values)]);
      const counts = bins.map(
        (bin) => values.filter((v) => v >= bin.from && (v < bin.to || bin === bins.at(-1))).length,
      );
      expect(bins.map(({ count }) => count)).toEqual(counts);
    });
    fc.assert(property, seeded);
  });
});

describe('moments', () => {
  it('merge to the mean and deviation of the whole', () => {
    const merged = stats.mergeMoments(stats.momentsOf([2, 4, 4]), stats.momentsOf([4, 5, 5, 7, 9]));
    expect(merged.mean).toBeCloseTo(5, 12);
    expect(stats.standardDeviation(merged)).toBeCloseTo(Math.sqrt(32 / 7), 12);
  });

  it('of equal values have exactly no spread', () => {
    const block = stats.momentsOf(Array(250).fill(0.1));
    expect(stats.mergeMoments(block, stats.momentsOf([0.1, 0.1, 0.1]))).toEqual({
      count: 253,
      mean: 0.1,
      squares: 0,
    });
  });
});

describe('intervals', () => {
  it.each([
    [1, 12.7062],
    [7, 2.3646],
    [63, 1.9983],
    [9_999_999, 1.96],
  ])("use Student's t with %i degrees of freedom", (degrees, critical) => {
    expect(stats.criticalT(0.05, degrees)).toBeCloseTo(critical, 4);
  });

  it('bound a rate as Clopper and Pearson do', () => {
    expect(stats.clopperPearson(5, 10).low).toBeCloseTo(0.187086, 6);
    expect(stats.clopperPearson(5, 10).high).toBeCloseTo(0.812914, 6);
    // With no failure, the lower bound solves p^n = alpha / 2.
    expect(stats.clopperPearson(1000, 1000, 2e-7)).toEqual({
      low: expect.closeTo(1e-7 ** 0.001, 9),
      high: 1,
    });
    expect(stats.clopperPearson(0, 20)).toEqual({ low: 0, high: expect.closeTo(1 - 0.025 ** 0.05, 9) });
  });

  it('bound the median of 100 values by the 40th and the 61st', () => {
    const sketch = sketchOf(Array.from({ length: 100 }, (_, index) => index + 1));
    const { low, high } = stats.percentileInterval(sketch, 50);
    expect([Math.floor(low), Math.floor(high)]).toEqual([40, 61]);
    expect(stats.percentileInterval(sketch, 1).low).toBe(-Infinity);
  });

  it('look at 1,000, its doublings and the limit, and share the error out among them', () => {
    expect([0, 1000, 2000, 4000].map((trials) => stats.nextLook(trials, 5000))).toEqual([
      1000, 2000, 4000, 5000,
    ]);
    expect(stats.nextLook(0, 20)).toBe(20);
    expect(stats.alphaOfEach(10, 5000)).toBeCloseTo(0.05 / 40, 15);
  });
});

describe('a paired difference', () => {
  const estimateOf = (values) =>
    stats.meanEstimate(
      stats.momentsOf(values),
      stats.lanesOf(values, [...values.keys()], values.length),
      values.length,
    );

  it("is Student's paired test while each lane holds one value", () => {
    // The differences are 1, 2, 3 and 6: mean 3, variance 14/3, and t is 3.1824 with 3 degrees of freedom.
    const gap = stats.difference(estimateOf([101, 52, 3, 906]), estimateOf([100, 50, 0, 900]));
    expect(gap.value).toBe(3);
    expect(stats.halfWidth(gap)).toBeCloseTo(3.182446 * Math.sqrt(14 / 3 / 4), 4);
  });

  it('of percentiles is not paired: the same fights on both sides still leave both errors', () => {
    // The median of 1 to 100 is bounded by 40 and 61, and nothing bounds the first percentile.
    const sketch = sketchOf(Array.from({ length: 100 }, (_, index) => index + 1));
    const reach = (percent) => {
      const estimate = stats.percentileEstimate(sketch, percent, 100);
      return stats.halfWidth(stats.difference(estimate, estimate)) / Math.SQRT2;
    };
    expect([reach(50), reach(1)]).toEqual([expect.closeTo(11, 0), expect.closeTo(99, 6)]);
  });

  it('of rates that never disagreed is not certain', () => {
    const wins = Array(1000).fill(1);
    const rate = stats.rateEstimate(stats.momentsOf(wins), stats.lanesOf(wins, [...wins.keys()], 1000));
    expect(stats.halfWidth(stats.difference(rate, rate))).toBeCloseTo(0.00368, 5);
  });
});
