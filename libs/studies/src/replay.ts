import type { FightQuery, FoundFight, Replay, ReplayRequest, SimulationRequest } from '@quintain/contracts';
import { isDefeat } from '@quintain/model';
import * as sim from '@quintain/simulation';
import { linkRequest } from './inline-build';
import { PackSet, type StudyPacks } from './pack-set';

/** A second or so of one thread. The caller asks again from where a search stopped. */
const SEARCH_EVENTS = 2_000_000;

export function replay(request: ReplayRequest, packs: StudyPacks): Replay {
  const packSet = new PackSet(packs);
  const { encounter, seed, iteration } = request;
  const { build, matchup } = linkRequest(request, packSet);
  const recording = sim.recordFight(matchup.scenario, matchup.members, seed, iteration);
  return {
    build,
    encounter,
    seed,
    iteration,
    ...packSet.versions(),
    ...recording,
    warnings: [...matchup.warnings],
  };
}

/** Looks through a simulation's fights, up to its count of `iterations`, for the first of this kind. */
export function findFight(
  request: SimulationRequest & { iterations: number },
  { kind, from }: FightQuery,
  packs: StudyPacks,
): FoundFight {
  const { seed, iterations } = request;
  return sim.withFight(linkRequest(request, new PackSet(packs)).matchup, ({ fight }) => {
    let [iteration, spent] = [from, 0];
    for (; iteration < iterations && spent < SEARCH_EVENTS; iteration++) {
      const { outcome, memberSurvival, events } = fight.run(seed, iteration);
      if (kind === 'death' ? isDefeat(outcome) || memberSurvival < 1 : outcome === kind)
        return { iteration, next: null };
      spent += events;
    }
    return { iteration: null, next: iteration < iterations ? iteration : null };
  });
}
