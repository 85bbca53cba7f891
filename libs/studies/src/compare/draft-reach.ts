import type { PackCatalog } from '@quintain/catalog';
import type { PreviewPair, Selection } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import { refuseTooManyCells } from '../limits';
import { tryMatchup } from '../matchup';
import { selectAcross } from '../selection';
import { Shelf, type StudyPack } from '../shelf';

export interface DraftReach {
  readonly pairs: PreviewPair[];
  readonly unreached: number;
}

/** Absent if the pair cannot be fought. */
function inputsOf(catalog: PackCatalog, { build, encounter }: PreviewPair): string | undefined {
  const matchup = tryMatchup(catalog, build, encounter);
  return matchup instanceof Refusal ? undefined : matchup.scenarioKey;
}

/** The pairs whose compiled inputs differ between two packs. For a pack against itself, all of them. */
export function reachOfDraft(packs: Record<'before' | 'after', StudyPack>, selection: Selection): DraftReach {
  const shelf = new Shelf(packs);
  const catalogs = [shelf.catalog({}, 'before'), shelf.catalog({}, 'after')] as const;
  const builds = selectAcross(catalogs, ['builds', 'parties'], 'all');
  const encounters = selectAcross(catalogs, ['encounters'], selection);
  refuseTooManyCells(builds.length * encounters.length, 'encounters');
  const all = encounters.flatMap((encounter) => builds.map((build) => ({ build, encounter })));
  if (packs.before.version === packs.after.version) return { pairs: all, unreached: 0 };
  const pairs = all.filter((pair) => inputsOf(catalogs[0], pair) !== inputsOf(catalogs[1], pair));
  return { pairs, unreached: all.length - pairs.length };
}
