// The two sides of a fight. Each is linked and checked by itself, so one serves every scenario that has it.
import { ARCHETYPES } from '@quintain/mechanics';
import {
  LIMITS,
  type Catalog,
  type MemberPlan,
  type MonsterPlan,
  type Party,
  type WavePlan,
} from '@quintain/model';
import { checkItems, checkPassives } from './legality';
import { Linker } from './linker';
import { Loadout } from './loadout';
import { checkRows } from './row-checks';

/** Its plans are whole only if its linker has no errors. */
export interface PartySide {
  readonly linker: Linker;
  readonly loadouts: readonly Loadout[];
  readonly plans: readonly MemberPlan[];
  /** What results call each member: its build's id, and `ID#2` for a second of the same build. */
  readonly names: readonly string[];
}

export interface MonsterSide {
  readonly linker: Linker;
  readonly plans: readonly MonsterPlan[];
  readonly waves: readonly WavePlan[];
}

function linkBuild(linker: Linker, id: string, affixes: readonly string[]): Loadout {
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

function memberNames(members: Party['members']): string[] {
  const seen = new Map<string, number>();
  return members.map(({ build }) => {
    seen.set(build, (seen.get(build) ?? 0) + 1);
    return seen.get(build) === 1 ? build : `${build}#${seen.get(build)}`;
  });
}

/** A lone build is a party of one. */
export function linkParty(
  catalog: Catalog,
  buildOrParty: string,
  affixes: readonly string[] = [],
): PartySide {
  const linker = new Linker(catalog);
  const members: Party['members'] = catalog.defines('parties', buildOrParty)
    ? (linker.entry('parties', buildOrParty)?.members ?? [])
    : [{ build: buildOrParty, at: [0, 0] }];
  const loadouts = members.map(({ build }) => linkBuild(linker, build, affixes));
  checkRows(linker, loadouts);
  const plans = loadouts.map(({ plan, startsWith }, index) => ({
    ...plan,
    at: members[index]!.at,
    startsWith,
  }));
  return { linker, loadouts, plans, names: memberNames(members) };
}

function linkMonster(
  linker: Linker,
  id: string,
  affixes: readonly string[],
): { loadout: Loadout; plan: MonsterPlan } {
  const { archetype, stats = {}, skills, immune, iq, aggro, threat } = linker.entry('monsters', id)!;
  const loadout = new Loadout(linker, ['monsters', id]);
  loadout.stats = stats;
  loadout.addSkills(skills);
  loadout.addAffixes(affixes);
  linker.reachMember(ARCHETYPES.get(archetype)!);
  return { loadout, plan: { id, archetype, immune, iq, aggro, threat, ...loadout.plan } };
}

/** A monster that is present, apart from any encounter. */
export function linkLoneMonster(catalog: Catalog, id: string): Linker {
  const linker = new Linker(catalog);
  checkRows(linker, [linkMonster(linker, id, []).loadout]);
  return linker;
}

/** Each monster is planned once for each set of affixes that it comes with. */
export function linkEncounter(catalog: Catalog, id: string): MonsterSide {
  const linker = new Linker(catalog);
  const monsters: ReturnType<typeof linkMonster>[] = [];
  const places = new Map<string, number>();
  const waves = (linker.entry('encounters', id)?.waves ?? []).map(({ start, affixes, monsters: groups }) => ({
    start,
    groups: groups.map(({ monster, at, count, scatter, priority }) => {
      const key = JSON.stringify([monster, affixes.toSorted()]);
      if (!places.has(key)) places.set(key, monsters.push(linkMonster(linker, monster, affixes)) - 1);
      return { plan: places.get(key)!, at, count, scatter, priority };
    }),
  }));
  checkRows(
    linker,
    monsters.map(({ loadout }) => loadout),
  );
  return { linker, plans: monsters.map(({ plan }) => plan), waves };
}
