import { STATS, type Path, type Scenario, type Source } from '@quintain/model';
import { Definitions } from '../definitions';
import type { PartReach } from '../reach';
import { emitRows, type Row } from '../rows';
import { Holder, shareStatuses } from './holder';
import type { Linker } from './linker';

function describe(row: Row): string {
  if (row.kind === 'modifier') return `${row.operation} ${row.stat}`;
  return row.kind === 'weapon' ? 'weapon' : row.mechanic.name;
}

function reachesAny(rows: readonly Row[], parts: readonly PartReach[]): boolean {
  return rows.some(
    (row) =>
      (row.kind === 'modifier' && STATS[row.stat].owner === 'actor') ||
      parts.some((part) => part.isReachedBy(row)),
  );
}

/**
 * For each of these sources, whether it might reach anything if a lone build had it too. It costs far less than
 * linking each. They are tried all at once, so one may be said to reach what only another of them brings.
 */
export function mightReach(scenario: Scenario, sources: readonly Source[]): boolean[] {
  const member = scenario.party[0]!;
  // Only modifiers must be worn to be judged, and they need no definitions.
  const worn = sources.map((source) => ({ ...source, behaviors: [], rules: [], weapon: undefined }));
  const plan = { ...member, sources: [...member.sources, ...worn] };
  const holder = new Holder(plan, member.startsWith, new Definitions(scenario));
  shareStatuses([holder]);
  return sources.map((source) => reachesAny(emitRows(source), holder.parts));
}

/** Warns of a source none of whose rows reaches anything, and says why of each. */
export function checkEffect(
  linker: Linker,
  path: Path,
  source: Source,
  rows: readonly Row[],
  parts: readonly PartReach[],
): void {
  if (rows.length === 0 || /^(class|affix):/.test(source.id) || reachesAny(rows, parts)) return;
  const inScope = parts.filter(
    ({ part }) => source.scope === 'entity' || part.skill.slot === source.skillSlot,
  );
  const reasons = rows.map((row) => {
    const found = inScope.map((reach) => `on ${reach.part.skill.id}, ${reach.whyIdle(row)}`);
    return `Its ${describe(row)}: ${[...new Set(found)].slice(0, 3).join('; ') || 'there is no skill'}`;
  });
  linker.report('no-effect', path, `${source.id} reaches nothing. ${reasons.join('. ')}.`);
}
