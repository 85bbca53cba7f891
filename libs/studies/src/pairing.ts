import type { Pairing, SimulationRequest } from '@quintain/contracts';
import { Refusal, SERIES } from '@quintain/model';
import * as sim from '@quintain/simulation';
import { comparable, difference, halfWidth } from '@quintain/statistics';
import { linkRequest } from './inline-build';
import { hasRivals } from './matchup';
import { PackSet, type StudyPack } from './pack-set';

/** A second or two of one thread, since somebody is waiting for the answer. */
const MOST_EVENTS = 4_000_000;
/** Fewer than this say little, however long each one is. */
const FEWEST_FIGHTS = 8;

export interface PairedSide {
  readonly request: SimulationRequest;
  readonly iterations: number;
  readonly pack: StudyPack;
}

/** Fights two simulations again on the first one's seed, so that their difference is free of shared luck. */
export function pairSimulations(sides: readonly [PairedSide, PairedSide]): Pairing {
  const { seed } = sides[0].request;
  const matchups = sides.map(
    ({ request, pack }) => linkRequest(request, new PackSet({ content: pack })).matchup,
  );
  const events = matchups.reduce((sum, matchup) => sum + sim.pilotEvents(matchup, seed, 1), 0);
  const affordable = Math.max(FEWEST_FIGHTS, Math.floor(MOST_EVENTS / events));
  const iterations = Math.min(affordable, ...sides.map((side) => side.iterations));
  const detail = sim.cellDetail(...SERIES);
  const tallies = matchups.map((matchup) =>
    sim.fightRange({ ...matchup, seed, detail, from: 0, to: iterations }),
  );
  for (const { failure } of tallies) if (failure) throw new Refusal(failure);

  const differences = SERIES.flatMap((series) => {
    const [first, second] = tallies.map((tally) => sim.estimateOf(tally, { series }));
    if (!first || !second || (series === 'matchScore' && !matchups.some(hasRivals))) return [];
    const gap = difference(second, first);
    const means = comparable(first, second);
    return {
      metric: series,
      first: means[0],
      second: means[1],
      difference: gap.value,
      ci95: halfWidth(gap),
    };
  });
  return { seed, iterations, differences };
}
