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

export function subjectOf({ kind, metric, skill, status }: Check, nameOf: NameOf): string {
  const watched = skill === undefined ? status && nameOf('statuses', status) : nameOf('skills', skill);
  const label = metricStyle(metric).label + (watched ? ` (${watched})` : '');
  if (kind === 'assertion') return label;
  if (kind === 'runs') return 'Can be fought';
  return `${label} ${kind === 'engine' ? 'drift between engines' : kind}`;
}

/** Where a check was fought. A duel with a rival may be in an encounter that the pack does not have. */
export function placeOf({ encounter, rival, level }: Check, nameOf: NameOf): string {
  const isAdded = rival !== undefined && /^duel_*$/.test(nameOf('encounters', encounter));
  return [
    rival !== undefined && `against ${nameOf('builds', rival)}`,
    !isAdded && `in ${nameOf('encounters', encounter)}`,
    level !== undefined && `at level ${level}`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function matchupOf(check: Check, nameOf: NameOf): string {
  const { build, encounter, found } = check;
  if (encounter === '') return 'Every matchup';
  const name = build === null ? (found ? 'each build' : 'All builds') : nameOf('builds', build);
  return `${found ? 'The best from ' : ''}${name} ${placeOf(check, nameOf)}`;
}

/** The service's sentence, with names where it has the ids of builds and of the metric. */
export function findingOf({ message, metric }: Check, nameOf: NameOf): string {
  return message
    .replace(/\S+(?= \(| won no fight)/g, (id) => nameOf('builds', id))
    .replace(`${metric} is `, () => `${metricStyle(metric).label} is `)
    .replace(`${metric} moved `, () => `${metricStyle(metric).label} moved `);
}
