import * as Plot from '@observablehq/plot';
import type { ReactNode } from 'react';
import { written } from '../ui/format';
import { metricStyle } from '../ui/metrics';
import { steppedAxis } from './axis';
import { Chart } from './chart';

/** The most rows and columns whose cells have room for their numbers. */
const MOST_LABELED = 16;
const ROW_HEIGHT = 34;

interface Side {
  readonly name: string;
  readonly values: readonly unknown[];
}

interface HeatMapProps {
  readonly rows: Side;
  readonly columns: Side;
  readonly metric: string;
  /** Row by row. */
  readonly figures: readonly (number | null)[];
}

/** One image and not a shape for each cell, so that its size hardly matters. */
export function HeatMap({ rows, columns, metric, figures }: HeatMapProps): ReactNode {
  const { label, format } = metricStyle(metric);
  const [width, height] = [columns.values.length, rows.values.length];
  const known = [...figures.keys()].filter((index) => figures[index] !== null);
  const low = known.reduce((least, index) => Math.min(least, figures[index]!), Infinity);
  const high = known.reduce((most, index) => Math.max(most, figures[index]!), -Infinity);
  const domain =
    high > low ? [low, high] : [(known.length > 0 ? low : 0) - 1, (known.length > 0 ? high : 0) + 1];
  const at = { x: (index: number) => index % width, y: (index: number) => Math.floor(index / width) };
  const title = (index: number): string =>
    `${written(rows.values[at.y(index)])} and ${written(columns.values[at.x(index)])}\n${label} ${format(figures[index])}`;
  const isDark = (index: number): boolean => figures[index]! < (domain[0]! + domain[1]!) / 2;
  const options: Plot.PlotOptions = {
    height: 70 + ROW_HEIGHT * Math.min(Math.max(height, 3), 13),
    marginLeft: 84,
    x: steppedAxis(columns.name, columns.values, MOST_LABELED).scale,
    y: steppedAxis(rows.name, rows.values, MOST_LABELED).scale,
    color: {
      type: 'linear',
      scheme: 'cividis',
      domain,
      label,
      legend: true,
      marginLeft: 84,
      width: 400,
      tickFormat: metric === 'winRate' ? '~%' : undefined,
    } as Plot.ScaleOptions,
    marks: [
      Plot.raster(
        figures.map((value) => value ?? Number.NaN),
        { width, height, x1: -0.5, x2: width - 0.5, y1: -0.5, y2: height - 0.5 },
      ),
      Math.max(width, height) <= MOST_LABELED
        ? [true, false].map((dark) =>
            Plot.text(
              known.filter((index) => isDark(index) === dark),
              { ...at, text: (index: number) => format(figures[index]), fill: dark ? 'white' : 'black' },
            ),
          )
        : null,
      Plot.tip(known, Plot.pointer({ ...at, title, maxRadius: 200 })),
    ],
  };
  return <Chart label={`Heat map of ${label} by ${rows.name} and ${columns.name}`} options={options} />;
}
