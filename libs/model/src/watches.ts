// Shares that a suite can assert on. Each is of one skill or status, so no other study takes it as a metric.
import { metricUnit, parseMetric, type MetricUnit } from './metrics';

export type Watch =
  | { readonly metric: 'damageShare'; readonly skill: string }
  | { readonly metric: 'uptime'; readonly status: string };

export const WATCH_TITLES: Readonly<Record<Watch['metric'], string>> = {
  damageShare: 'Share of damage',
  uptime: 'Uptime',
};

export function isWatched(metric: string): metric is Watch['metric'] {
  return Object.hasOwn(WATCH_TITLES, metric);
}

/** Of a check's `metric`. */
export function checkUnit(metric: string): MetricUnit {
  return isWatched(metric) ? '%' : metricUnit(parseMetric(metric));
}
