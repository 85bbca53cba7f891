import type { Check } from '@quintain/contracts';
import type { NameOf } from '../api/packs';
import { metricStyle } from '../ui/metrics';

/** A limit is as the designer wrote it, so it is not rounded as a measurement is. */
const exact = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 10 });

export function limitOf({ kind, metric, atLeast, atMost }: Check): string {
  const unit = kind === 'assertion' ? metricStyle(metric).unit : '%';
  const write = (limit: number): string => exact.format(unit === '%' ? 100 * limit : limit) + unit;
  if (atMost === null) return atLeast === null ? '' : `at least ${write(atLeast)}`;
  if (kind === 'drift' || kind === 'engine') return `within ${write(atMost)}`;
  return atLeast === null ? `at most ${write(atMost)}` : `${write(atLeast)} to ${write(atMost)}`;
}

export function subjectOf({ kind, metric }: Check): string {
  const { label } = metricStyle(metric);
  if (kind === 'assertion') return label;
  if (kind === 'runs') return 'Can be fought';
  return `${label} ${kind === 'engine' ? 'drift between engines' : kind}`;
}

export function matchupOf({ build, encounter, found }: Check, nameOf: NameOf): string {
  if (encounter === '') return 'Every matchup';
  if (found)
    return `The best from ${build === null ? 'each build' : nameOf('builds', build)} in ${nameOf('encounters', encounter)}`;
  return `${build === null ? 'All builds' : nameOf('builds', build)} in ${nameOf('encounters', encounter)}`;
}

/** The service's sentence, with names where it has the ids of builds and of the metric. */
export function findingOf({ message, metric }: Check, nameOf: NameOf): string {
  return message
    .replace(/\S+(?= \(| won no fight)/g, (id) => nameOf('builds', id))
    .replace(`${metric} is `, () => `${metricStyle(metric).label} is `)
    .replace(`${metric} moved `, () => `${metricStyle(metric).label} moved `);
}
