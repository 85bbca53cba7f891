import type { PackCatalog } from '@quintain/catalog';
import { PREVIEW_LIMITS, type PreviewPair, type PreviewRequest } from '@quintain/contracts';
import { atLevel, Refusal } from '@quintain/model';
import { tryMatchup } from '../matchup';
import { selectAcross } from '../selection';
import { PackSet, type StudyPack } from '../pack-set';

export interface DraftReach {
  readonly pairs: PreviewPair[];
  readonly unreached: number;
  readonly omitted: number;
}

/** Absent if the pair cannot be fought. */
function inputsOf(catalog: PackCatalog, { build, encounter }: PreviewPair): string | undefined {
  const matchup = tryMatchup(catalog, build, encounter);
  return matchup instanceof Refusal ? undefined : matchup.scenarioKey;
}

/** The first pairs whose compiled inputs differ between two packs. For a pack against itself, any pair counts. */
export function reachOfDraft(
  packs: Record<'before' | 'after', StudyPack>,
  scope: Pick<PreviewRequest, 'builds' | 'encounters' | 'level'>,
): DraftReach {
  const packSet = new PackSet(packs);
  const level = atLevel(scope.level);
  const catalogs = [packSet.catalog(level, 'before'), packSet.catalog(level, 'after')] as const;
  const builds = selectAcross(catalogs, ['builds', 'parties'], scope.builds);
  const encounters = selectAcross(catalogs, ['encounters'], scope.encounters);
  const isEdited = packs.before.version !== packs.after.version;
  const total = builds.length * encounters.length;
  const pairs: PreviewPair[] = [];
  let examined = 0;
  for (
    ;
    examined < Math.min(total, PREVIEW_LIMITS.examined) && pairs.length < PREVIEW_LIMITS.pairs;
    examined++
  ) {
    const pair = {
      build: builds[examined % builds.length]!,
      encounter: encounters[Math.floor(examined / builds.length)]!,
    };
    if (!isEdited || inputsOf(catalogs[0], pair) !== inputsOf(catalogs[1], pair)) pairs.push(pair);
  }
  return { pairs, unreached: examined - pairs.length, omitted: total - examined };
}
