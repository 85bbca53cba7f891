import { expect, it } from 'vitest';
import { standingsOf } from '../../apps/dashboard/src/overview/standings';
import { figure, percent, signed } from '../../apps/dashboard/src/ui/format';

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
