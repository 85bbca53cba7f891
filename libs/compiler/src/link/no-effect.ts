import { mentionsIn, STATS, type Path, type Scenario, type Source } from '@quintain/model';
import { Definitions } from '../definitions';
import type { KitReach } from '../reach';
import { emitRows, isForMinions, type Row } from '../rows';
import { Holder, shareStatuses } from './holder';
import type { Linker } from './linker';

function describe(row: Row): string {
  if (row.kind === 'modifier') return `${row.operation} ${row.stat}`;
  return row.kind === 'weapon' ? 'weapon' : row.mechanic.name;
}

/** Whether judging it would need definitions that a scenario without it may lack. */
function needsLinking({ modifiers, behaviors, weapon }: Source): boolean {
  const isUnusual = modifiers.some(({ stat, when }) => when !== undefined || !Object.hasOwn(STATS, stat));
  return isUnusual || weapon !== undefined || mentionsIn(modifiers).length + mentionsIn(behaviors).length > 0;
}

/**
 * For each of these sources, whether it might reach anything if that member had it too. It costs far less than
 * linking each. They are tried all at once, so one may be said to reach what only another of them brings.
 */
export function mightReach(scenario: Scenario, sources: readonly Source[], place = 0): boolean[] {
  const member = scenario.party[place]!;
  // Whose formula it is, and when it is read, only a fight can tell.
  const read = new Set(mentionsIn([scenario, sources]).map(({ id }) => id));
  const isOpaque = (source: Source): boolean =>
    needsLinking(source) || source.modifiers.some(({ stat }) => read.has(stat));
  const definitions = new Definitions(scenario);
  // Only modifiers must be worn to be judged.
  const worn = sources.map((source, index) => ({
    ...source,
    id: `tried:${index}`,
    behaviors: [],
    rules: [],
  }));
  const tried = worn.filter((_, index) => !isOpaque(sources[index]!));
  const holder = new Holder({ ...member, sources: [...member.sources, ...tried] }, definitions);
  const allies = scenario.party.filter((one) => one !== member).map((one) => new Holder(one, definitions));
  shareStatuses([holder, ...allies]);
  return sources.map((source, index) => {
    if (isOpaque(source)) return true;
    const others = emitRows({ ...source, modifiers: [] }, definitions.ruleset);
    const rows = [...holder.kit.rowsBySource.get(`tried:${index}`)!, ...others];
    return rows.some(
      (row) => holder.isEverReachedBy(row) || (isForMinions(row) && holder.reach.minions.length > 0),
    );
  });
}

function whyNot(row: Row, reach: KitReach): string {
  if (reach.isOfActor(row) || (isForMinions(row) && reach.minions.length > 0)) return reach.whyIdle(row)!;
  const inScope = reach.parts.filter(
    ({ part: { skill } }) => !skill.isInnate && reach.kit.isInScope(row, skill),
  );
  const found = inScope.map((part) => `on ${part.part.skill.id}, ${part.whyIdle(row)}`);
  return [...new Set(found)].slice(0, 3).join('; ') || 'there is no skill';
}

/** Warns of a source none of whose rows reaches anything, and says why of each. */
export function checkEffect(
  linker: Linker,
  path: Path,
  source: string,
  rows: readonly Row[],
  holder: Holder,
): void {
  const { reach } = holder;
  if (rows.length === 0 || /^(class|affix):/.test(source) || rows.some((row) => reach.isReachedBy(row)))
    return;
  if (rows.some((row) => holder.isEverReachedBy(row))) return;
  const reasons = rows.map((row) => `Its ${describe(row)}: ${whyNot(row, reach)}`);
  linker.report('no-effect', path, `${source} reaches nothing. ${reasons.join('. ')}.`);
}

/** A skill's own rows were written for it alone, so each is judged by itself. */
export function checkOwnRows(linker: Linker, holder: Holder): void {
  const { reach } = holder;
  for (const { id, definition } of reach.kit.skills) {
    for (const row of reach.kit.rowsBySource.get(`skill:${id}`) ?? []) {
      // Whether it can crit, has the skill that it recharges or meets its `when` depends on the build.
      const reason = holder.isEverReachedBy(row) ? undefined : whyNot(row, reach);
      if (reason === undefined || /no chance to crit|there is no \S+ to reach|`when` does not/.test(reason))
        continue;
      const where =
        row.kind === 'modifier' ? ['modifiers', definition.modifiers.indexOf(row.modifier)] : ['behaviors'];
      linker.report('no-effect', ['skills', id, ...where], `This ${describe(row)} does nothing: ${reason}.`);
    }
  }
}
