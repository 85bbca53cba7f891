import { Luck, Stream } from '../../libs/combat/src/random';
import * as stats from '@quintain/statistics';
import { describe, expect, it } from 'vitest';

const TRIALS = 250;

function uniforms(label) {
  const [stream, luck] = [new Stream(label), new Luck()];
  luck.set(1, 0);
  stream.seed(luck);
  return () => stream.next() - 0.5;
}

/** `draw` gives a value whose true mean is 0, and then its controls. */
function overBlocks(blocks, draw) {
  const totals = { sum: 0, between: 0, within: 0, plain: 0 };
  const next = uniforms('trials');
  for (let block = 0; block < blocks; block++) {
    const rows = Array.from({ length: TRIALS }, () => draw(next));
    const [values, ...controls] = rows[0].map((_, column) => Float64Array.from(rows, (row) => row[column]));
    const { mean, squares } = stats.momentsOf(new stats.ControlFit(controls, TRIALS).adjust(values));
    totals.sum += mean * TRIALS;
    totals.between += (mean * TRIALS) ** 2;
    totals.within += squares;
    totals.plain += stats.momentsOf(values).squares;
  }
  return {
    biasInErrors: Math.abs(totals.sum) / Math.sqrt(totals.between),
    /** The true variance of a mean, over what the spread of its trials foretells. */
    understatement: totals.between / totals.within,
    gain: totals.plain / totals.within,
  };
}

const chanceOf = (chance, next) => Number(next() + 0.5 < chance) - chance;

describe('control variates', () => {
  it('leave nothing of a value that its controls explain, even with a copy and a constant among them', () => {
    const next = uniforms('exact');
    const [a, b] = [0, 1].map(() => Float64Array.from({ length: TRIALS }, next));
    const values = a.map((value, trial) => 1e6 + 3 * value - 7 * b[trial]);
    const controls = [a, a.map((value) => 2 * value), new Float64Array(TRIALS).fill(-0.01), b];
    for (const value of new stats.ControlFit(controls, TRIALS).adjust(values))
      expect(value).toBeCloseTo(1e6, 6);
  });

  it('use only as many controls as they are told to', () => {
    const next = uniforms('width');
    const [a, b, values] = [0, 1, 2].map(() => Float64Array.from({ length: TRIALS }, next));
    values.forEach((value, trial) => (values[trial] = value + a[trial] + b[trial]));
    expect(new stats.ControlFit([a, b], TRIALS).adjust(values, 1)).toEqual(
      new stats.ControlFit([a], TRIALS).adjust(values),
    );
  });

  it('fit several as one, unless one of them has a rare event that is yet to be seen', () => {
    const next = uniforms('sums');
    const [a, b] = [0, 1].map(() => Float64Array.from({ length: TRIALS }, next));
    const values = a.map((value, trial) => 5 + 2 * (value + b[trial]));
    for (const value of new stats.ControlFit([[a, b]], TRIALS).adjust(values))
      expect(value).toBeCloseTo(5, 9);
    const unseen = new Float64Array(TRIALS).fill(-0.01);
    expect(new stats.ControlFit([[a, b, unseen]], TRIALS).adjust(values)).toEqual(values);
  });

  it.each([
    // A uniform's variance is 1/12, so these leave 1 part in 101, and 1/144 of 2/12 + 1/144.
    ['noise beside a control', 101, (next, a = next()) => [a + next() / 10, a]],
    ['a product of two', 25, (next, a = next(), b = next()) => [a + b + a * b, a, b]],
    ['sixteen idle controls', 1, (next) => Array.from({ length: 17 }, next)],
    ['a common chance', 0.16 * 1200 + 1, (next, a = chanceOf(0.2, next)) => [a + next() / 10, a]],
    ['a rare chance, which is left alone', 1, (next, a = chanceOf(0.008, next)) => [a + next() / 100, a]],
  ])('are unbiased, and honest about their error, with %s', (_, gain, draw) => {
    const found = overBlocks(800, draw);
    expect(found.biasInErrors).toBeLessThan(3);
    expect(found.understatement).toBeLessThan(1.15);
    expect(found.gain / gain).toBeGreaterThan(0.9);
    expect(found.gain / gain).toBeLessThan(1.05);
  });
});

describe('a figure with two measurements', () => {
  const lanes = (...pattern) => stats.NO_LANES.map((_, lane) => pattern[lane % pattern.length]);
  const measured = (value, influences, unpairedVariance = 0) => ({
    ...stats.exactEstimate(value),
    trials: 1000,
    influences,
    unpairedVariance,
  });
  const before = stats.chooseMethod(measured(100, lanes(1, -1)), measured(101, lanes(0.1, -0.1), 2));

  it('goes by the plain ones in a difference that they make exact', () => {
    const after = stats.chooseMethod(measured(100, lanes(1, -1)), measured(101.01, lanes(0.1, -0.11), 2));
    expect([before.value, after.value]).toEqual([101, 101.01]);
    expect(stats.comparable(before, after)).toEqual([100, 100]);
    expect(stats.halfWidth(stats.difference(after, before))).toBe(0);
    expect(stats.ratio(after, before).value).toBe(1);
  });

  it('goes by the adjusted ones otherwise, and keeps a shift', () => {
    const after = stats.chooseMethod(measured(120, lanes(-1, 1)), measured(111, lanes(0.1, -0.1), 2));
    expect(stats.difference(after, before)).toMatchObject({ value: 10, unpairedVariance: 4 });
    expect(stats.difference({ ...after, value: after.value - 1 }, before).value).toBe(9);
  });

  it('is never made less sharp than the plain one by its margin', () => {
    const plain = measured(100, lanes(1, -1));
    const wary = stats.chooseMethod(plain, measured(101, lanes(0.1, -0.1), 1e6));
    expect(stats.halfWidth(wary) / stats.halfWidth(plain)).toBeCloseTo(1, 1);
  });
});
