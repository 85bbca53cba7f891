import { metricStyle } from '../ui/metrics';

const SECONDS_IN: Readonly<Record<string, number>> = { '': 1, ms: 0.001, s: 1, min: 60, h: 3_600 };
const EXAMPLES = { '%': '90%', s: '45s', '': '500' };

export function targetExample(metric: string): string {
  return EXAMPLES[metricStyle(metric).unit];
}

/** A solve's target as a person writes it, in the metric's own unit. */
export function readTarget(text: string, metric: string): number {
  const { label, unit } = metricStyle(metric);
  const [, digits = '', written = ''] =
    /^(-?[\d.]+) ?(%|[a-z]*)$/.exec(text.trim().replace(/,(?=\d{3}\b)/g, '')) ?? [];
  const amount = digits === '' ? Number.NaN : Number(digits);
  const scales: Readonly<Record<string, number>> = {
    '%': { '%': 0.01, '': amount <= 1 ? 1 : Number.NaN },
    s: SECONDS_IN,
    '': { '': 1 },
  }[unit];
  const value = Number((amount * scales[written]!).toPrecision(12));
  if (Number.isFinite(value)) return value;
  throw new Error(`Target: write it as in ${targetExample(metric)} for ${label}, not as "${text.trim()}".`);
}

export function writeTarget(value: number, metric: string): string {
  const { unit } = metricStyle(metric);
  return `${Number((unit === '%' ? 100 * value : value).toPrecision(12))}${unit}`;
}
