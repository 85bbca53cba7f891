// A game's log has its own names for things. These find what they mean in a pack.
import type { PackCatalog } from '@quintain/catalog';
import type { LogSummary } from '@quintain/contracts';
import { Refusal, type Scenario, type Section } from '@quintain/model';
import type { DamageEvent } from '@quintain/simulation';
import type { Matchup } from '../matchup';

const loose = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');

/** Finds the id that a log means: the id itself, or it or the entry's name in any spelling. */
export function finder(
  catalog: PackCatalog,
  sections: readonly Section[],
): (name: string) => string | undefined {
  const entries = sections.flatMap((section) =>
    catalog.ids(section).map((id) => ({ id, name: catalog.presentation(section, id).name ?? id })),
  );
  const ids = new Set(entries.map(({ id }) => id));
  const spelled = new Map([
    ...entries.map(({ id, name }) => [loose(name), id] as const),
    ...entries.map(({ id }) => [loose(id), id] as const),
  ]);
  return (name) => (ids.has(name) ? name : spelled.get(loose(name)));
}

/** Monsters and rivals, and what they summon. */
function enemiesIn({ monsters, skills }: Scenario): Set<string> {
  const summons = new Map(skills.map(({ id, definition }) => [id, definition.summon?.monster]));
  return new Set(
    monsters.flatMap((plan) => [
      plan.id,
      ...plan.skills.flatMap(({ skill }) => summons.get(skill ?? '') ?? []),
    ]),
  );
}

export interface Counted {
  readonly totals: LogSummary['totals'];
  /** Whether the log would count this simulated event. */
  readonly counts: (event: DamageEvent) => boolean;
}

/** The log's damage by the party and its minions, or by the sources that were `asked` for. */
export function countedDamage(
  log: LogSummary,
  asked: readonly string[],
  { scenario, members }: Matchup,
  catalog: PackCatalog,
): Counted {
  const [monsterNamed, buildNamed] = [finder(catalog, ['monsters']), finder(catalog, ['builds'])];
  const enemies = enemiesIn(scenario);
  const unnumbered = (source: string): string => source.replace(/ ?#\d+$/, '');
  const memberNamed = (source: string): string | undefined =>
    members.find((member) => member === source) ?? members.find((member) => member === buildNamed(source));
  const minionNamed = (source: string): string | undefined => {
    const id = memberNamed(source) ? undefined : monsterNamed(unnumbered(source));
    return scenario.minions.some((minion) => minion.id === id && !enemies.has(minion.id)) ? id : undefined;
  };
  const isEnemy = (source: string): boolean =>
    !memberNamed(source) &&
    !minionNamed(source) &&
    (monsterNamed(unnumbered(source)) !== undefined || enemies.has(buildNamed(unnumbered(source)) ?? ''));

  const wanted = new Set(asked.map(loose));
  const totals = log.totals.filter(({ source }) =>
    asked.length > 0 ? wanted.has(loose(source)) : !isEnemy(source),
  );
  if (totals.length === 0) {
    const sources = [...new Set(log.totals.map(({ source }) => JSON.stringify(source)))].slice(0, 20);
    const message = `The log has no damage from ${asked.join(' or ') || 'the party'}. Its sources are ${sources.join(', ')}.`;
    throw Refusal.of('invalid-value', 'source', message);
  }

  const minionsIn = (rows: Counted['totals']): Set<string | undefined> =>
    new Set(rows.flatMap(({ source }) => minionNamed(source) ?? []));
  const [loggedApart, countedApart] = [minionsIn(log.totals), minionsIn(totals)];
  // A name that the pack does not know, such as a player's, may be any member.
  const isAnyMember = asked.length === 0 || asked.some((name) => !memberNamed(name) && !minionNamed(name));
  const askedMembers = new Set(asked.map(memberNamed));
  const counts = ({ source, minion }: DamageEvent): boolean =>
    source !== undefined &&
    (loggedApart.has(minion?.id) ? countedApart.has(minion?.id) : isAnyMember || askedMembers.has(source));
  return { totals, counts };
}
