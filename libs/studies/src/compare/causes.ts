import type { PackCatalog, PackChange } from '@quintain/catalog';
import type { Cause } from '@quintain/contracts';
import { distinct, Refusal, type Scenario } from '@quintain/model';
import { buildsIn, sideSection, type Matchup } from '../matchup';

/** One pack's version of a build and an encounter. */
export interface Side {
  readonly catalog: PackCatalog;
  readonly matchup: Matchup | Refusal;
}

const SOURCE_SECTIONS = new Map([
  ['support', 'supports'],
  ['item', 'items'],
  ['set', 'sets'],
  ['passive', 'passives'],
  ['imprint', 'imprints'],
  ['class', 'classes'],
  ['affix', 'affixes'],
]);

function sourceEntries({ party, monsters, minions }: Scenario): string[] {
  return [...party, ...monsters, ...minions.map(({ definition }) => definition)].flatMap(
    ({ sources, skills }) =>
      sources.map(({ id, skillSlot }) => {
        const kind = id.slice(0, id.indexOf(':'));
        const skill =
          kind === 'support'
            ? `${[...new Set(skills.flatMap((entry) => entry.skill ?? []))][skillSlot!]}/`
            : '';
        // Without the count of a set's bonus, or the number of a second copy.
        const entry = id
          .slice(kind.length + 1 + skill.length)
          .replace(kind === 'set' ? /\/\d+$/ : /#\d+$/, '');
        return `${SOURCE_SECTIONS.get(kind)}.${entry}`;
      }),
  );
}

/** The `section.id` of every entry that a side is made of. */
function entriesReached({ catalog, matchup }: Side, build: string, encounter: string): string[] {
  const rivals =
    catalog
      .entry('encounters', encounter)
      ?.waves.flatMap(({ monsters }) => monsters.flatMap((group) => group.build ?? [])) ?? [];
  const builds = [build, ...rivals].flatMap((id) => buildsIn(catalog, id));
  const own = [
    ...[build, ...rivals].map((id) => `${sideSection(catalog, id)}.${id}`),
    `encounters.${encounter}`,
    ...builds.map((id) => `builds.${id}`),
    ...builds.flatMap((id) => catalog.entry('builds', id)?.class ?? []).map((id) => `classes.${id}`),
  ];
  if (matchup instanceof Refusal) return own;
  const { scenario } = matchup;
  const named = (section: string, entries: readonly { id: string }[]): string[] =>
    entries.map(({ id }) => `${section}.${id}`);
  return [
    ...own,
    ...Object.keys(scenario.knobs).map((knob) => `balance.${knob}`),
    ...named('attacks', scenario.verbs),
    ...named('spells', scenario.spells),
    ...named('skills', scenario.skills),
    ...named('statuses', scenario.statuses),
    ...named('monsters', [...scenario.monsters.filter((plan) => 'archetype' in plan), ...scenario.minions]),
    ...(['stats', 'damageTypes', 'resources', 'curves', 'tables'] as const).flatMap((section) =>
      named(section, scenario[section]),
    ),
    'balance.level',
    'balance.player',
    ...sourceEntries(scenario),
  ];
}

/** The edits that reach a pair. There are none if both sides compile to the same inputs. */
export function causesOf(
  changes: readonly PackChange[],
  sides: readonly [before: Side, after: Side],
  build: string,
  encounter: string,
): Cause[] {
  const [before, after] = [sides[0].matchup, sides[1].matchup];
  const reached = new Set(sides.flatMap((side) => entriesReached(side, build, encounter)));
  if (before instanceof Refusal || after instanceof Refusal) {
    reached.add('balance.caps').add('balance.slots');
  } else if (before.scenarioKey === after.scenarioKey) {
    return [];
  } else if (sourceEntries(before.scenario).join() !== sourceEntries(after.scenario).join()) {
    reached.add('balance.supportSlotLevels');
  }
  const causes = changes
    .filter(({ section, id }) => reached.has(`${section}.${id}`))
    .map(({ path, inheritedFrom, before, after }) => ({ path: inheritedFrom ?? path, before, after }));
  return distinct(causes, ({ path }) => path);
}
