import { METRIC_PATTERN } from '@quintain/model';
import type { ReactNode } from 'react';
import { useChoices } from './address';
import { METRICS, metricStyle } from './metrics';
import { Picker, type Option } from './picker';

/** The metric that the address chooses. It may be any percentile, such as `dps.p5`. */
export function useMetric(): string {
  const metric = useChoices()[0].get('metric') ?? '';
  return METRIC_PATTERN.test(metric) ? metric : 'dps';
}

export function MetricPicker(): ReactNode {
  const [, choose] = useChoices();
  const chosen = useMetric();
  const options = [...new Set([...METRICS.keys(), 'dps.p5', chosen])].map((name): Option => [
    name,
    metricStyle(name).label,
  ]);
  return <Picker label="Metric" value={chosen} options={options} onChange={(metric) => choose({ metric })} />;
}
