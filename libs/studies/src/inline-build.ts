import type { SimulationRequest } from '@quintain/contracts';
import type { Written } from '@quintain/model';
import { linkMatchup, type Matchup } from './matchup';
import { Shelf, type Overrides } from './shelf';

/** The id that a build written in the request goes by. */
const INLINE_BUILD = 'inline';

type BuildRequest = Pick<SimulationRequest, 'build' | 'encounter' | 'set'>;

/** The request's build by id, with the overrides that define it if it is written inline. */
export function namedBuild(
  { build, set }: BuildRequest,
  shelf: Shelf,
): { build: string; set: SimulationRequest['set'] } {
  if (typeof build === 'string') return { build, set };
  const pack = shelf.catalog({});
  let id = INLINE_BUILD;
  while (pack.defines('builds', id) || pack.defines('parties', id)) id += '_';
  return { build: id, set: { ...set, [`builds.${id}`]: build } };
}

/** Overrides under which a build is this entry, whatever the others did to it. */
export function withBuild(set: Overrides, id: string, entry: Written): Overrides {
  const others = Object.entries(set).filter(([path]) => !path.startsWith(`builds.${id}.`));
  return { ...Object.fromEntries(others), [`builds.${id}`]: entry };
}

export function linkRequest(request: BuildRequest, shelf: Shelf): { build: string; matchup: Matchup } {
  const { build, set } = namedBuild(request, shelf);
  return { build, matchup: linkMatchup(shelf.catalog(set), build, request.encounter) };
}
