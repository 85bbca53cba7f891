import type { PackCatalog } from '@quintain/catalog';
import { linkScenario } from '@quintain/compiler';
import { orRefusal, Refusal, type Diagnostic } from '@quintain/model';
import { keyed, type Keyed } from '@quintain/simulation';

/** A build or party against an encounter, ready to be asked for. */
export interface Matchup extends Keyed {
  readonly members: readonly string[];
  readonly warnings: readonly Diagnostic[];
  /** Where the build or party is defined. */
  readonly path: string;
}

/**
 * `alike` may differ from the catalog in its builds only. Many matchups that share one are linked sooner.
 * Rivals are the builds of `rivals`.
 */
export function linkMatchup(
  catalog: PackCatalog,
  build: string,
  encounter: string,
  alike = catalog,
  rivals = catalog,
): Matchup {
  const { scenario, members, warnings } = linkScenario(catalog, { build, encounter }, alike, rivals);
  return { ...keyed(scenario), members, warnings, path: `${sideSection(catalog, build)}.${build}` };
}

export function tryMatchup(...choice: Parameters<typeof linkMatchup>): Matchup | Refusal {
  return orRefusal(() => linkMatchup(...choice));
}

export function sideSection(catalog: PackCatalog, build: string): 'builds' | 'parties' {
  return catalog.defines('parties', build) ? 'parties' : 'builds';
}

/** The ids of the builds that a build's or party's id stands for. */
export function buildsIn(catalog: PackCatalog, build: string): string[] {
  if (sideSection(catalog, build) === 'builds') return [build];
  return [...new Set(catalog.entry('parties', build)?.members.map((member) => member.build))];
}

/** The build's first place in the party that it is to be studied in, or 0 if it fights alone. */
export function placeIn(catalog: PackCatalog, party: string | undefined, build: string): number {
  if (party === undefined) return 0;
  const members = catalog.entry('parties', party)?.members;
  if (!members) throw new Refusal(catalog.diagnosticsOf('parties', party));
  const place = members.findIndex((member) => member.build === build);
  if (place >= 0) return place;
  const message = `${build} is not in the party ${party}, whose builds are ${buildsIn(catalog, party).join(', ')}.`;
  throw Refusal.of('invalid-value', 'party', message);
}

export function hasRivals({ scenario }: Matchup): boolean {
  return scenario.monsters.some((plan) => !('archetype' in plan));
}
