import { goodDirection, metricLabel, metricUnit, parseMetric, SERIES, type Metric } from '@quintain/model';
import { figure, percent } from './format';

function titleOf(metric: Metric): string {
  const label = metricLabel(metric);
  return label[0]!.toUpperCase() + label.slice(1);
}

export const METRICS = new Map<string, string>(SERIES.map((series) => [series, titleOf({ series })]));

export interface MetricStyle {
  readonly label: string;
  readonly format: (value: number | null | undefined) => string;
  readonly moreIsBetter: boolean;
}

/** For a metric such as `winRate` or `dps.p5`. */
export function metricStyle(name: string): MetricStyle {
  const metric = parseMetric(name);
  const unit = metricUnit(metric);
  return {
    label: titleOf(metric),
    format:
      unit === '%'
        ? percent
        : (value) => figure(value) + (unit && typeof value === 'number' ? ` ${unit}` : ''),
    moreIsBetter: goodDirection(metric) > 0,
  };
}
