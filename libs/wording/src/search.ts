// The findings of a search, worded alike in a terminal and on a page.
import type { Written } from '@quintain/model';
import { fixed } from './figures';

/** Text that YAML reads as itself without quotes, even inside brackets. */
const PLAIN = /^(?!(true|false|null|yes|no|on|off|y|n)$)([a-z_][\w-]*(:\w+)?|-?[\d.]+(%|s))$/i;

function flow(value: Written): string {
  if (typeof value === 'string' && PLAIN.test(value)) return value;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(flow).join(', ')}]`;
  return `{ ${Object.entries(value)
    .map(([name, field]) => `${flow(name)}: ${flow(field)}`)
    .join(', ')} }`;
}

/** A build as lines of YAML, to paste under `builds`. */
export function buildLines(id: string, build: Readonly<Record<string, Written>>): string[] {
  const fields = Object.entries(build).flatMap(([name, value]) =>
    name === 'skills' && Array.isArray(value) && value.length > 0
      ? ['  skills:', ...value.map((listed: Written) => `    - ${flow(listed)}`)]
      : `  ${name}: ${flow(value)}`,
  );
  return [`${flow(id)}:`, ...fields];
}

export function buildInParty({ build, party }: { build: string; party: string | null }): string {
  return party === null ? build : `${build} in ${party}`;
}

/** As in `+1% increased fire damage`. */
export function weightName(weight: {
  stat: string;
  type: string | null;
  kind: string;
  per: string | number;
  ofMinions?: boolean;
}): string {
  const { stat, type, kind, per, ofMinions } = weight;
  return [`+${per}`, kind === 'flat' ? '' : kind, ofMinions && 'minion', type, stat]
    .filter(Boolean)
    .join(' ');
}

/** Four digits of the largest weight, so that all line up and the small ones still show. */
export function weightFormat(unit: string, largest: number): (value: number) => string {
  const scale = unit === '%' ? 100 : 1;
  const decimals = Math.min(6, Math.max(1, 3 - Math.floor(Math.log10(largest * scale || 1))));
  return (value) => fixed(value * scale, decimals) + unit;
}

/** A count that is given as a power of 10. */
export function roughCount(magnitude: number): string {
  if (magnitude >= 6) return `10^${Math.round(magnitude)}`;
  return Number(Math.round(10 ** magnitude).toPrecision(2)).toLocaleString('en-US');
}
