import * as Plot from '@observablehq/plot';
import type { ReactNode } from 'react';
import { written } from '../ui/format';
import { metricStyle } from '../ui/metrics';
import { fittedAxis, LETTER_WIDTH, steppedAxis, ticksIn } from './axis';
import { Chart } from './chart';

/** The most rows whose cells have room for their numbers. */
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
  const { label, unit, format } = metricStyle(metric);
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
  const longest = rows.values.reduce(
    (most: number, value) => Math.max(most, written(value, rows.name).length),
    0,
  );
  const options = (pixels: number): Plot.PlotOptions => {
    const letters = Math.min(longest, Math.max(8, Math.floor(pixels / 4 / LETTER_WIDTH)));
    const marginLeft = 24 + LETTER_WIDTH * letters;
    const across = pixels - marginLeft - 20;
    const hasRoom = height <= MOST_LABELED && across / width >= LETTER_WIDTH * format(domain[1]).length;
    return {
      height: 70 + ROW_HEIGHT * Math.min(Math.max(height, 3), 13),
      marginLeft,
      x: fittedAxis(columns.name, columns.values, across).scale,
      y: { ...steppedAxis(rows.name, rows.values, MOST_LABELED, letters).scale, labelAnchor: 'top' },
      color: {
        type: 'linear',
        scheme: 'cividis',
        domain,
        label,
        legend: true,
        marginLeft,
        width: Math.min(pixels - 20, marginLeft + 320),
        tickFormat: ticksIn(unit),
      } as Plot.ScaleOptions,
      marks: [
        Plot.raster(
          figures.map((value) => value ?? Number.NaN),
          { width, height, x1: -0.5, x2: width - 0.5, y1: -0.5, y2: height - 0.5 },
        ),
        hasRoom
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
  };
  return <Chart label={`Heat map of ${label} by ${rows.name} and ${columns.name}`} options={options} />;
}
