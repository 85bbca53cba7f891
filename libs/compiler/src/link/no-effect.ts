import { STATS, type Path, type Source } from '@quintain/model';
import type { PartReach } from '../reach';
import type { Row } from '../rows';
import type { Linker } from './linker';

function describe(row: Row): string {
  if (row.kind === 'modifier') return `${row.operation} ${row.stat}`;
  return row.kind === 'weapon' ? 'weapon' : row.mechanic.name;
}

/** Warns of a source none of whose rows reaches anything, and says why of each. */
export function checkEffect(
  linker: Linker,
  path: Path,
  source: Source,
  rows: readonly Row[],
  parts: readonly PartReach[],
): void {
  const reaches = (row: Row): boolean =>
    (row.kind === 'modifier' && STATS[row.stat].owner === 'actor') ||
    parts.some((part) => part.isReachedBy(row));
  if (rows.length === 0 || /^(class|affix):/.test(source.id) || rows.some(reaches)) return;
  const inScope = parts.filter(
    ({ part }) => source.scope === 'entity' || part.skill.slot === source.skillSlot,
  );
  const reasons = rows.map((row) => {
    const found = inScope.map((reach) => `on ${reach.part.skill.id}, ${reach.whyIdle(row)}`);
    return `Its ${describe(row)}: ${[...new Set(found)].slice(0, 3).join('; ') || 'there is no skill'}`;
  });
  linker.report('no-effect', path, `${source.id} reaches nothing. ${reasons.join('. ')}.`);
}
