import type { SimulationRequest } from '@quintain/contracts';
import type { Written } from '@quintain/model';
import { keptRivals, unusedBuildId } from './kept-rivals';
import { linkMatchup, type Matchup } from './matchup';
import { PackSet, type Overrides } from './pack-set';

/** The id that a build written in the request goes by. */
const INLINE_BUILD = 'inline';

type BuildRequest = Pick<SimulationRequest, 'build' | 'encounter' | 'set'>;

/** The request's build by id, with the overrides that define it if it is written inline. */
export function namedBuild(
  { build, set }: BuildRequest,
  packSet: PackSet,
): { build: string; set: SimulationRequest['set'] } {
  if (typeof build === 'string') return { build, set };
  const id = unusedBuildId(packSet.catalog({}), INLINE_BUILD);
  return { build: id, set: { ...set, [`builds.${id}`]: build } };
}

/** Overrides under which a build is this entry, whatever the others did to it, and its rivals are as they were. */
export function withBuild(
  packSet: PackSet,
  set: Overrides,
  { build, encounter }: { build: string; encounter: string },
  entry: Written,
): Overrides {
  const others = Object.entries(set).filter(([path]) => !path.startsWith(`builds.${build}.`));
  const rivals = keptRivals(packSet.catalog(set), build, [encounter]);
  return { ...Object.fromEntries(others), ...rivals, [`builds.${build}`]: entry };
}

export function linkRequest(request: BuildRequest, packSet: PackSet): { build: string; matchup: Matchup } {
  const { build, set } = namedBuild(request, packSet);
  return { build, matchup: linkMatchup(packSet.catalog(set), build, request.encounter) };
}
