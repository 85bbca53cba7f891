import type { Replay, ReplayRequest } from '@quintain/contracts';
import * as sim from '@quintain/simulation';
import { linkRequest } from './inline-build';
import { Shelf, type StudyPacks } from './shelf';

export function replay(request: ReplayRequest, packs: StudyPacks): Replay {
  const shelf = new Shelf(packs);
  const { encounter, seed, iteration } = request;
  const { build, matchup } = linkRequest(request, shelf);
  const recording = sim.recordFight(matchup.scenario, matchup.members, seed, iteration);
  return {
    build,
    encounter,
    seed,
    iteration,
    ...shelf.versions(),
    ...recording,
    warnings: [...matchup.warnings],
  };
}
