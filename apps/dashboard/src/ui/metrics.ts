import { figure, percent } from './format';

export const METRICS = new Map([
  ['dps', 'DPS'],
  ['winRate', 'Win rate'],
  ['timeToKill', 'Time to kill'],
  ['duration', 'Duration'],
  ['damageTaken', 'Damage taken'],
]);

export interface MetricStyle {
  readonly label: string;
  readonly format: (value: number | null | undefined) => string;
  readonly moreIsBetter: boolean;
}

/** For a metric such as `winRate` or `dps.p5`. */
export function metricStyle(metric: string): MetricStyle {
  const [series = '', percentile] = metric.split('.');
  const unit = series === 'timeToKill' || series === 'duration' ? ' s' : '';
  return {
    label: (METRICS.get(series) ?? series) + (percentile ? ` (${percentile})` : ''),
    format:
      series === 'winRate' ? percent : (value) => figure(value) + (typeof value === 'number' ? unit : ''),
    moreIsBetter: series === 'dps' || series === 'winRate',
  };
}
