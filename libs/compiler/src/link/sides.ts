// The two sides of a fight. Each is linked and checked by itself, so one serves every scenario that has it.
import { ARCHETYPES } from '@quintain/mechanics';
import type {
  Catalog,
  MemberPlan,
  MonsterGroup,
  MonsterPlan,
  Party,
  RivalPlan,
  Wave,
  WavePlan,
} from '@quintain/model';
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
  readonly plans: readonly (MonsterPlan | RivalPlan)[];
  readonly waves: readonly WavePlan[];
}

function linkBuild(linker: Linker, id: string, affixes: readonly string[]): Loadout {
  const build = linker.entry('builds', id);
  const loadout = new Loadout(linker, ['builds', id], build?.level);
  if (build === undefined) return loadout;
  loadout.addBuild(build);
  loadout.addAffixes(affixes);
  return loadout;
}

function linkMonster(
  linker: Linker,
  id: string,
  affixes: readonly string[],
): { loadout: Loadout; plan: MonsterPlan } {
  const { archetype, level, stats = {}, skills, immune, iq, aggro, threat } = linker.entry('monsters', id)!;
  const loadout = new Loadout(linker, ['monsters', id], level);
  loadout.setStats(stats);
  loadout.addSkills(skills);
  loadout.addAffixes(affixes);
  linker.reachMember(ARCHETYPES.get(archetype)!);
  return { loadout, plan: { id, archetype, immune, iq, aggro, threat, ...loadout.plan } };
}

/** Plans whatever the skills reached so far can summon. */
export function linkMinions(linker: Linker): void {
  for (let [next] = linker.unplannedSummons(); next !== undefined; [next] = linker.unplannedSummons()) {
    const { monster } = next.definition.summon!;
    linker.addMinion({
      ...linkMonster(linker, monster, []).plan,
      level: linker.entry('monsters', monster)!.level,
    });
  }
}

function finishSide(linker: Linker, loadouts: readonly Loadout[]): void {
  linkMinions(linker);
  checkRows(linker, loadouts);
}

/** A lone build is a party of one. */
function membersOf(linker: Linker, buildOrParty: string): Party['members'] {
  if (!linker.catalog.defines('parties', buildOrParty)) return [{ build: buildOrParty, at: [0, 0] }];
  return linker.entry('parties', buildOrParty)?.members ?? [];
}

function memberNames(members: Party['members']): string[] {
  const seen = new Map<string, number>();
  return members.map(({ build }) => {
    seen.set(build, (seen.get(build) ?? 0) + 1);
    return seen.get(build) === 1 ? build : `${build}#${seen.get(build)}`;
  });
}

export function linkParty(
  catalog: Catalog,
  buildOrParty: string,
  affixes: readonly string[] = [],
): PartySide {
  const linker = new Linker(catalog);
  const members = membersOf(linker, buildOrParty);
  const loadouts = members.map(({ build }) => linkBuild(linker, build, affixes));
  finishSide(linker, loadouts);
  const plans = loadouts.map(({ buildPlan }, index) => ({ ...buildPlan, at: members[index]!.at }));
  return { linker, loadouts, plans, names: memberNames(members) };
}

/** A monster that is present, apart from any encounter. */
export function linkLoneMonster(catalog: Catalog, id: string): Linker {
  const linker = new Linker(catalog);
  finishSide(linker, [linkMonster(linker, id, []).loadout]);
  return linker;
}

export function linkEncounter(catalog: Catalog, id: string): MonsterSide {
  const linker = new Linker(catalog);
  return linkWaves(linker, linker.entry('encounters', id)?.waves ?? []);
}

/** Each monster and rival is planned once for each set of affixes that it comes with. */
export function linkWaves(linker: Linker, written: readonly Wave[]): MonsterSide {
  const planned: { loadout: Loadout; plan: MonsterPlan | RivalPlan }[] = [];
  const places = new Map<string, number>();
  const placeOf = (kind: 'monster' | 'build', name: string, affixes: readonly string[]): number => {
    const key = JSON.stringify([kind, name, affixes.toSorted()]);
    if (places.has(key)) return places.get(key)!;
    const rival = kind === 'build' ? linkBuild(linker, name, affixes) : undefined;
    planned.push(
      rival ? { loadout: rival, plan: { id: name, ...rival.buildPlan } } : linkMonster(linker, name, affixes),
    );
    return places.set(key, planned.length - 1).get(key)!;
  };
  // A party of rivals is turned half around, so that it faces its mirror.
  const groupsOf = (
    { monster, build, at, count, scatter, priority }: MonsterGroup,
    affixes: readonly string[],
  ): WavePlan['groups'] =>
    monster !== undefined
      ? [{ plan: placeOf('monster', monster, affixes), at, count, scatter, priority }]
      : membersOf(linker, build!).map((member) => ({
          plan: placeOf('build', member.build, affixes),
          at: [at[0] - member.at[0], at[1] - member.at[1]],
          count,
          scatter,
          priority,
        }));
  const waves = written.map(({ start, affixes, monsters }) => ({
    start,
    groups: monsters.flatMap((group) => groupsOf(group, affixes)),
  }));
  finishSide(
    linker,
    planned.map(({ loadout }) => loadout),
  );
  return { linker, plans: planned.map(({ plan }) => plan), waves };
}
