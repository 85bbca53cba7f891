// Which stats the formulas behind each group of facts can read, directly or through other stats. A status that changes
// attack power then leaves alone the pools, defenses and timing that do not rest on it. Where in doubt, a stat is in.
import {
  groupBy,
  mentionsIn,
  ownValue,
  type ActorPlan,
  type DomainKind,
  type Mention,
  type Stat,
} from '@quintain/model';
import type { Definitions } from './definitions';
import type { SkillPlan } from './part-plan';
import type { Row } from './rows';

/** `parts` is all that a skill's parts read, and `besideTables` what they do but for their own hit tables. */
export type FormulaStats = Readonly<Record<DomainKind | 'besideTables', ReadonlySet<Stat>>>;

/** The fields of a skill that its use never reads. Its `modifiers` count as rows. */
const OF_PARTS = new Set(['damage', 'heal', 'weaponDamage', 'applies', 'behaviors', 'modifiers', 'impact']);

const NO_STATS: ReadonlySet<Stat> = new Set();
export const NO_FORMULAS: FormulaStats = {
  vitals: NO_STATS,
  defense: NO_STATS,
  use: NO_STATS,
  parts: NO_STATS,
  besideTables: NO_STATS,
};

/** What a use is about to spend is its cost. */
function statsIn(mentions: readonly Mention[]): Stat[] {
  return mentions.flatMap((mention) => {
    if (mention.kind !== 'name') return [];
    return mention.name === 'stat' ? mention.id! : mention.name === 'spent' ? 'cost' : [];
  });
}

const statsNamedIn = (written: unknown): Stat[] => statsIn(mentionsIn(written));

function writtenOf(row: Row): object {
  if (row.kind === 'modifier') return row.modifier;
  return row.kind === 'behavior' ? row.behavior : row.kind === 'rule' ? row.rule : row.weapon;
}

export function formulaStatsOf(
  actor: Pick<ActorPlan, 'stats' | 'skills'>,
  skills: readonly SkillPlan[],
  rows: readonly Row[],
  definitions: Definitions,
): FormulaStats {
  const { ruleset, ownStats, resources, sharedStats, statusList, damageTypes, tables } = definitions;
  const mentions = [
    ...definitions.mentions,
    ...[actor.stats, actor.skills, ...rows.map(writtenOf)].flatMap(mentionsIn),
  ];
  if (statsIn(mentions).length === 0) return NO_FORMULAS;

  const rowsByStat = groupBy(rows, (row) => (row.kind === 'modifier' ? row.stat : null));
  const rowsOf = (stat: Stat | null): object[] => rowsByStat.get(stat)?.map(writtenOf) ?? [];
  const namedBy = (stat: Stat): Stat[] =>
    [
      ownStats.get(stat),
      resources.get(ruleset.resourceOf(stat) ?? ''),
      ownValue(actor.stats, stat),
      ...rowsOf(stat),
    ].flatMap(statsNamedIn);
  const behind = (
    domain: DomainKind,
    written: readonly unknown[],
    named: readonly Stat[] = [],
  ): Set<Stat> => {
    const own = [...ruleset.stats].flatMap(([stat, kind]) => (kind.domain === domain ? namedBy(stat) : []));
    // A set's iterator also visits what is added meanwhile.
    const stats = new Set([...named, ...own, ...written.flatMap(statsNamedIn)]);
    for (const stat of stats) for (const further of namedBy(stat)) stats.add(further);
    return stats;
  };

  const ofSkills = skills.map(({ definition }) => definition);
  const timing = ofSkills
    .flatMap(Object.entries)
    .flatMap(([field, value]) => (OF_PARTS.has(field) ? [] : [value]));
  const others = rows.filter(
    (row) => row.kind !== 'modifier' && !(row.kind === 'behavior' && row.mechanic.deed),
  );
  const statuses = statusList.map(({ definition }) => definition);
  const tickTables = statuses.flatMap((status) => status.tables ?? []).map((id) => tables.get(id));
  const ofParts = [
    actor.skills,
    ...ofSkills,
    ...rowsOf(null),
    ...statuses,
    ...tickTables,
    ...damageTypes.values(),
  ];
  return {
    vitals: behind('vitals', []),
    defense: behind(
      'defense',
      [],
      sharedStats.map((name) => name.split('.')[0]!),
    ),
    use: behind('use', [actor.skills, ...timing, ...others.map(writtenOf)]),
    parts: behind('parts', [...ofParts, ...tables.values()]),
    besideTables: behind('parts', ofParts),
  };
}
