import {
  goodDirection,
  isWatched,
  metricTitle,
  metricUnit,
  parseMetric,
  SERIES,
  WATCH_TITLES,
  type MetricUnit,
} from '@quintain/model';
import { figure, percent } from './format';

export const METRICS = new Map<string, string>(SERIES.map((series) => [series, metricTitle({ series })]));

export interface MetricStyle {
  readonly label: string;
  readonly unit: MetricUnit;
  readonly format: (value: number | null | undefined) => string;
  readonly moreIsBetter: boolean;
}

/** For a metric such as `winRate` or `dps.p5`. */
export function metricStyle(name: string): MetricStyle {
  if (isWatched(name)) return { label: WATCH_TITLES[name], unit: '%', format: percent, moreIsBetter: true };
  const metric = parseMetric(name);
  const unit = metricUnit(metric);
  return {
    label: metricTitle(metric),
    unit,
    format:
      unit === '%'
        ? percent
        : (value) => figure(value) + (unit && typeof value === 'number' ? ` ${unit}` : ''),
    moreIsBetter: goodDirection(metric) > 0,
  };
}
