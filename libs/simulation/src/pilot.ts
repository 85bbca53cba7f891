import { LRUCache } from 'lru-cache';
import { withFight } from './compiled-fight';
import type { Keyed } from './ranges';

const PILOT_FIGHTS = 4;
/** A fight this long is estimate enough on its own. */
const PILOT_EVENTS = 20_000;

/** A study's start and its first wave ask for the same pilot, which may be a long fight. */
const known = new LRUCache<string, number>({ max: 64 });

/** The mean events of a scenario's first few fights. Throws the `Refusal` of one that runs over its budget. */
export function pilotEvents(scenario: Keyed, seed: number, iterations: number): number {
  const most = Math.min(PILOT_FIGHTS, iterations);
  const key = `${scenario.scenarioKey}/${seed}/${most}`;
  const mean =
    known.get(key) ??
    withFight(scenario, ({ fight }) => {
      let [fights, events] = [0, 0];
      while (fights < most && events < PILOT_EVENTS) events += fight.run(seed, fights++).events;
      return events / fights;
    });
  known.set(key, mean);
  return mean;
}
