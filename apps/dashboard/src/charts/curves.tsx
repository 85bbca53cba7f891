import * as Plot from '@observablehq/plot';
import type { MetricUnit } from '@quintain/model';
import type { ReactNode } from 'react';
import { Legend } from '../ui/figures';
import { measured, written } from '../ui/format';
import { metricStyle } from '../ui/metrics';
import { Empty } from '../ui/states';
import { ticksIn, valueAxis } from './axis';
import { Chart, SERIES_COLORS } from './chart';

/** With more points than this, a curve is only a line. */
const MOST_DOTS = 60;
const SYMBOLS = ['circle', 'square', 'triangle', 'diamond', 'cross', 'star', 'wye'] as const;
const SIGNS = ['●', '■', '▲', '◆', '✚', '★', 'Y'];

export interface CurvePoint {
  readonly value: number;
  readonly ci95?: number | null;
  /** Drawn in place of the interval. */
  readonly band?: readonly [low: number, high: number];
  readonly isFailed?: boolean;
}

interface Curve {
  readonly name: string;
  /** One for each of the axis's values, or null where there is none. */
  readonly points: readonly (CurvePoint | null | undefined)[];
}

interface Limits {
  readonly atLeast: number | null;
  readonly atMost: number | null;
}

interface CurvesProps {
  readonly axis: string;
  readonly values: readonly unknown[];
  readonly metric: string;
  readonly curves: readonly Curve[];
  readonly target?: number;
  /** What the curves must stay within, at each of the axis's values. */
  readonly limits?: readonly Limits[];
  readonly place?: typeof valueAxis;
}

/** Flat curves have no range of their own to fill the chart with. */
function domainOf(heights: readonly number[], unit: MetricUnit): number[] | undefined {
  const [height, other] = new Set(heights.filter((each) => !Number.isNaN(each)));
  if (other !== undefined) return undefined;
  return unit === '%' ? [0, 1] : [0, 2 * height! || 1];
}

/** A metric along one axis, each curve inside its 95% interval. */
export function Curves({
  axis,
  values,
  metric,
  curves,
  target,
  limits = [],
  place = valueAxis,
}: CurvesProps): ReactNode {
  const { label, unit, format } = metricStyle(metric);
  const { positions } = place(axis, values, 0);
  const series = curves.map(({ name, points }) =>
    positions
      .map((x, index) => {
        const { value = Number.NaN, ci95, band, isFailed } = points[index] ?? {};
        const [low, high] = band ?? [value - (ci95 ?? 0), value + (ci95 ?? 0)];
        return { name, x, index, y: value, ci95, low, high, isFailed };
      })
      .sort((a, b) => a.x - b.x),
  );
  if (series.flat().every(({ y }) => Number.isNaN(y))) return <Empty>There is no figure to draw yet.</Empty>;
  const title = ({ name, index, y, ci95 }: (typeof series)[number][number]): string =>
    `${name} at ${written(values[index])}\n${measured(y, ci95, format)}`;
  const marks = series.map((points, index) => {
    const color = SERIES_COLORS[index];
    return [
      Plot.areaY(points, { x: 'x', y1: 'low', y2: 'high', fill: color, fillOpacity: 0.22 }),
      Plot.lineY(points, { x: 'x', y: 'y', stroke: color }),
      points.length <= MOST_DOTS
        ? [
            Plot.ruleX(points, { x: 'x', y1: 'low', y2: 'high', stroke: color }),
            Plot.dot(points, { x: 'x', y: 'y', fill: color, symbol: SYMBOLS[index], r: 3.5 }),
          ]
        : null,
    ];
  });
  const bounds = limits
    .map(({ atLeast, atMost }, index) => ({
      x: positions[index]!,
      low: atLeast ?? Number.NaN,
      high: atMost ?? Number.NaN,
    }))
    .sort((a, b) => a.x - b.x);
  const options = (width: number): Plot.PlotOptions => ({
    height: 340,
    marginLeft: 68,
    x: place(axis, values, width - 90).scale,
    y: {
      label: unit === 's' ? `${label}, in seconds` : label,
      domain: domainOf(
        [...series.flat(), ...bounds].flatMap(({ low, high }) => [low, high]).concat(target ?? []),
        unit,
      ),
      labelArrow: false,
      grid: true,
      nice: true,
      ticks: 6,
      tickFormat: ticksIn(unit),
    },
    marks: [
      target === undefined
        ? null
        : [
            Plot.ruleY([target], { strokeDasharray: '4 4' }),
            Plot.text([target], {
              y: (y: number) => y,
              text: () => 'target',
              frameAnchor: 'left',
              dx: 4,
              dy: -9,
            }),
          ],
      bounds.length > 0
        ? [
            Plot.areaY(bounds, { x: 'x', y1: 'low', y2: 'high', fill: 'currentColor', fillOpacity: 0.07 }),
            ['low', 'high'].map((y) =>
              Plot.lineY(bounds, { x: 'x', y, strokeDasharray: '4 4', strokeWidth: 1 }),
            ),
            Plot.dot(
              series.flat().filter(({ isFailed }) => isFailed),
              {
                x: 'x',
                y: 'y',
                r: 8,
                stroke: 'var(--bad)',
                ariaLabel: ({ name, index }: { name: string; index: number }) =>
                  `${name} fails at ${written(values[index])}`,
              },
            ),
          ]
        : null,
      marks,
      Plot.tip(series.flat(), Plot.pointer({ x: 'x', y: 'y', title })),
    ],
  });
  return (
    <>
      {curves.length > 1 && (
        <Legend entries={curves.map(({ name }, index) => [name, SERIES_COLORS[index]!, SIGNS[index]])} />
      )}
      <Chart label={`${label} by ${axis}`} options={options} />
    </>
  );
}
