import {
  goodDirection,
  metricLabel,
  metricUnit,
  parseMetric,
  SERIES,
  type Metric,
  type MetricUnit,
} from '@quintain/model';
import { capitalized, figure, percent } from './format';

function titleOf(metric: Metric): string {
  return capitalized(metricLabel(metric));
}

export const METRICS = new Map<string, string>(SERIES.map((series) => [series, titleOf({ series })]));

export interface MetricStyle {
  readonly label: string;
  readonly unit: MetricUnit;
  readonly format: (value: number | null | undefined) => string;
  readonly moreIsBetter: boolean;
}

/** For a metric such as `winRate` or `dps.p5`. */
export function metricStyle(name: string): MetricStyle {
  const metric = parseMetric(name);
  const unit = metricUnit(metric);
  return {
    label: titleOf(metric),
    unit,
    format:
      unit === '%'
        ? percent
        : (value) => figure(value) + (unit && typeof value === 'number' ? ` ${unit}` : ''),
    moreIsBetter: goodDirection(metric) > 0,
  };
}
