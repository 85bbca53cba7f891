import * as Plot from '@observablehq/plot';
import type { Distribution, SimulationResult } from '@quintain/contracts';
import type { ReactNode } from 'react';
import { ticksIn } from '../charts/axis';
import { Chart, SERIES_COLORS } from '../charts/chart';
import { percent, type Format } from '../ui/format';
import { metricStyle } from '../ui/metrics';

const MARKED = ['p5', 'p50', 'p95'] as const;

function usualWidth(bins: Distribution['histogram']): number {
  return bins.map(({ from, to }) => to - from).sort((a, b) => a - b)[bins.length >> 1] ?? 0;
}

function bars(
  { histogram }: Distribution,
  fill: string,
  bandWidth: number,
  fillOpacity: number,
  format: Format,
): Plot.Markish {
  const fights = histogram.reduce((sum, { count }) => sum + count, 0);
  // Overlaid histograms have bars of different widths, so heights are scaled to a common one.
  const scale = bandWidth / (usualWidth(histogram) || bandWidth);
  const bins = histogram.map(({ from, to, count }) => {
    const half = to > from ? 0 : bandWidth / 2;
    const height = (scale * count) / fights;
    return {
      from: from - half,
      to: to + half,
      height,
      title: `${format(from)} to ${format(to)}: ${percent(count / fights)} of fights`,
    };
  });
  return Plot.rectY(bins, {
    x1: 'from',
    x2: 'to',
    y1: 0,
    y2: 'height',
    title: 'title',
    fill,
    fillOpacity,
    insetLeft: 0.5,
  });
}

/** One distribution with its percentiles, or several over each other with their medians. */
export function Histogram({ metric, of }: { metric: string; of: readonly Distribution[] }): ReactNode {
  const { label, unit, format } = metricStyle(metric);
  const low = Math.min(...of.map(({ min }) => min));
  const high = Math.max(...of.map(({ max }) => max));
  const room = high - low || Math.abs(high) / 5 || 1;
  const bandWidth = usualWidth(of[0]!.histogram) || room / 40;
  const isAlone = of.length === 1;
  const lines = of.flatMap(({ percentiles }, index) =>
    // A mark near the median would print over it.
    MARKED.filter(
      (name) => name === 'p50' || (isAlone && Math.abs(percentiles[name] - percentiles.p50) > room / 6),
    ).map((name) => ({
      name: isAlone ? name.replace('p50', 'median') : 'AB'[index],
      value: percentiles[name],
    })),
  );
  const padding = high > low ? room / 30 : room / 2;
  const options: Plot.PlotOptions = {
    marginTop: 40,
    x: { label, labelArrow: false, domain: [low - padding, high + padding], tickFormat: ticksIn(unit) },
    y: { label: 'Share of fights', labelArrow: false, grid: true, tickFormat: '~%', ticks: 5 },
    marks: [
      of.map((each, index) => bars(each, SERIES_COLORS[index]!, bandWidth, isAlone ? 0.8 : 0.55, format)),
      Plot.ruleY([0]),
      Plot.ruleX(lines, { x: 'value', strokeDasharray: '3 3' }),
      Plot.text(lines, { x: 'value', text: 'name', frameAnchor: 'top', dy: -16 }),
    ],
  };
  return <Chart label={`Histogram of ${label}`} options={options} />;
}

export function Timeline({ of }: { of: readonly SimulationResult['timeline'][] }): ReactNode {
  const marks = of.flatMap((timeline, index) => {
    const color = SERIES_COLORS[index];
    const steps = timeline.flatMap(({ from, to, dps }) => [
      { time: from, dps },
      { time: to, dps },
    ]);
    return [
      Plot.areaY(steps, { x: 'time', y1: 0, y2: 'dps', fill: color, fillOpacity: 0.12 }),
      Plot.lineY(steps, {
        x: 'time',
        y: 'dps',
        stroke: color,
        strokeDasharray: index > 0 ? '5 3' : undefined,
      }),
    ];
  });
  const options: Plot.PlotOptions = {
    x: { label: 'Seconds', labelArrow: false, tickFormat: ticksIn('') },
    y: { label: 'DPS', labelArrow: false, grid: true, ticks: 5, nice: true, tickFormat: ticksIn('') },
    marks: [marks, Plot.ruleY([0])],
  };
  return <Chart label="DPS through the fight" options={options} />;
}
