import fc from 'fast-check';
import { expect, it } from 'vitest';
import { shortLabels } from '../../apps/dashboard/src/charts/axis';
import { standingsOf } from '../../apps/dashboard/src/overview/standings';
import { figure, percent, signed, wholePercent, written } from '../../apps/dashboard/src/ui/format';

const cell = (value: number, ci95 = 0, winRate = 1, encounter = 'yard'): any => ({
  encounter,
  winRate,
  diagnostics: [],
  metric: { value, ci95 },
});

it('calls a build an outlier only when its whole interval is far from the median of its own encounter', () => {
  const cells = [cell(100), cell(100), cell(100, 0, 0.5), cell(130, 2), cell(130, 8), cell(900, 0, 0, 'pit')];
  const standings = standingsOf(cells);
  expect(standings.map(({ isOutlier }) => isOutlier)).toEqual([false, false, false, true, false, false]);
  expect(standings.map(({ risk }) => risk)).toEqual([null, null, 'wins-less', null, null, null]);
});

it('gives the win rate of a build that dies and seldom wins, even where no build does better', () => {
  const diagnostics = [{ code: 'party-died' }];
  const cells = [cell(100, 0, 0.99), cell(100, 0, 0.02, 'pit')].map((each) => ({ ...each, diagnostics }));
  expect(standingsOf(cells).map(({ risk }) => risk)).toEqual(['can-die', 'wins-less']);
});

it('never rounds a rare loss, or a small change, away', () => {
  expect([1, 0.9999, 0.0001, 0, null].map(percent)).toEqual(['100.0%', '>99.9%', '<0.1%', '0.0%', '–']);
  expect([signed(0.004), signed(-1234.5), signed(1e-13), figure(12.34)]).toEqual([
    '+0.0040',
    '−1,234.5',
    '0.0',
    '12.3',
  ]);
});

it('writes no negative zero, and a range as a range', () => {
  expect([signed(-0.004, wholePercent), signed(-0.006, wholePercent)]).toEqual(['0%', '−1%']);
  expect([written([55, 95]), written([1, 0], 'members.0.at'), written(['a', 'b'])]).toEqual([
    '55 to 95',
    '[1, 0]',
    '[a, b]',
  ]);
});

it('never shortens two different labels to the same text', () => {
  const label = fc.string({ unit: fc.constantFrom('a', 'b', ' '), minLength: 10, maxLength: 30 });
  const property = fc.property(fc.uniqueArray(label, { minLength: 1 }), (labels) => {
    expect(new Set(shortLabels(labels, 8)).size).toBe(labels.length);
  });
  fc.assert(property, { seed: 1 });
});
