import { ARCHETYPES } from '@quintain/mechanics';
import {
  LIMITS,
  Refusal,
  type Catalog,
  type Diagnostic,
  type Encounter,
  type MonsterPlan,
  type Party,
  type Scenario,
  type WavePlan,
} from '@quintain/model';
import { Definitions } from '../definitions';
import { checkItems, checkPassives } from './legality';
import { diagnosticKey, Linker } from './linker';
import { Loadout } from './loadout';
import { checkRows } from './row-checks';

export interface LinkedScenario {
  readonly scenario: Scenario;
  /** What results call each member: its build's id, and `ID#2` for a second of the same build. */
  readonly members: string[];
  readonly warnings: Diagnostic[];
}

export function linkBuild(linker: Linker, id: string, affixes: readonly string[] = []): Loadout {
  const loadout = new Loadout(linker, ['builds', id]);
  const build = linker.entry('builds', id);
  if (build === undefined) return loadout;
  loadout.addBuild(build);
  // It is refused already, and the other checks would name every one of its sources.
  if (loadout.sources.length > LIMITS.buildSources) return loadout;
  loadout.addAffixes(affixes);
  checkItems(linker, build, loadout.path);
  checkPassives(linker, build, loadout.path);
  return loadout;
}

function linkMonster(linker: Linker, id: string, affixes: readonly string[]): [Loadout, MonsterPlan] {
  const { archetype, stats = {}, skills, immune, iq, aggro, threat } = linker.entry('monsters', id)!;
  const loadout = new Loadout(linker, ['monsters', id]);
  loadout.stats = stats;
  loadout.addSkills(skills);
  loadout.addAffixes(affixes);
  linker.reachMember(ARCHETYPES.get(archetype)!);
  return [loadout, { id, archetype, immune, iq, aggro, threat, ...loadout.plan }];
}

/** Each monster is planned once for each set of affixes that it comes with. */
function linkWaves(
  linker: Linker,
  encounter: Encounter,
): { waves: WavePlan[]; monsters: [Loadout, MonsterPlan][] } {
  const monsters: [Loadout, MonsterPlan][] = [];
  const plans = new Map<string, number>();
  const waves = encounter.waves.map(({ start, affixes, monsters: groups }) => ({
    start,
    groups: groups.map(({ monster, at, count, scatter, priority }) => {
      const key = JSON.stringify([monster, affixes.toSorted()]);
      if (!plans.has(key)) plans.set(key, monsters.push(linkMonster(linker, monster, affixes)) - 1);
      return { plan: plans.get(key)!, at, count, scatter, priority };
    }),
  }));
  return { waves, monsters };
}

export function membersOf(catalog: Catalog, linker: Linker, buildOrParty: string): Party['members'] {
  if (!catalog.defines('parties', buildOrParty)) return [{ build: buildOrParty, at: [0, 0] }];
  return linker.entry('parties', buildOrParty)?.members ?? [];
}

export function memberNames(members: Party['members']): string[] {
  const seen = new Map<string, number>();
  return members.map(({ build }) => {
    seen.set(build, (seen.get(build) ?? 0) + 1);
    return seen.get(build) === 1 ? build : `${build}#${seen.get(build)}`;
  });
}

/** Gathers all that a fight of this build or party needs. Throws a `Refusal` if any of it is faulty. */
export function linkScenario(catalog: Catalog, choice: { build: string; encounter: string }): LinkedScenario {
  const linker = new Linker(catalog);
  const members = membersOf(catalog, linker, choice.build);
  const encounter = linker.entry('encounters', choice.encounter);
  const party = members.map(({ build }) => linkBuild(linker, build, encounter?.partyAffixes));
  if (encounter === undefined) throw new Refusal(linker.diagnostics);
  const { waves, monsters } = linkWaves(linker, encounter);
  if (linker.hasErrors) throw new Refusal(linker.diagnostics);

  const { duration, durationSpread, windows } = encounter;
  const scenario: Scenario = {
    ...linker.definitions(),
    party: party.map((loadout, index) => ({
      ...loadout.plan,
      at: members[index]!.at,
      startsWith: loadout.startsWith,
    })),
    monsters: monsters.map(([, plan]) => plan),
    encounter: { duration, durationSpread, windows, waves },
  };
  const definitions = new Definitions(scenario);
  for (const loadout of [...party, ...monsters.map(([monster]) => monster)])
    checkRows(linker, loadout, definitions);
  if (linker.hasErrors) throw new Refusal(linker.diagnostics);
  return { scenario, members: memberNames(members), warnings: linker.diagnostics };
}

/** What loading found, and what is wrong with each build, monster and encounter once it is put together. */
export function checkCatalog(catalog: Catalog): Diagnostic[] {
  const found = new Map(catalog.diagnostics.map((diagnostic) => [diagnosticKey(diagnostic), diagnostic]));
  const check = (link: (linker: Linker) => Loadout[]): void => {
    const linker = new Linker(catalog);
    const loadouts = link(linker);
    if (!linker.hasErrors) {
      const definitions = new Definitions(linker.definitions());
      for (const loadout of loadouts) checkRows(linker, loadout, definitions);
    }
    for (const diagnostic of linker.diagnostics) found.set(diagnosticKey(diagnostic), diagnostic);
  };
  for (const id of catalog.ids('builds')) check((linker) => [linkBuild(linker, id)]);
  for (const id of catalog.ids('monsters')) check((linker) => [linkMonster(linker, id, [])[0]]);
  for (const id of catalog.ids('encounters')) {
    check((linker) =>
      linkWaves(linker, catalog.entry('encounters', id)!).monsters.map(([loadout]) => loadout),
    );
  }
  return [...found.values()];
}
