import { withArena } from './arenas';
import type { Keyed } from './orders';

const PILOT_FIGHTS = 4;
/** A fight this long is estimate enough on its own. */
const PILOT_EVENTS = 20_000;

/** The mean events of a scenario's first few fights. Throws the `Refusal` of one that runs over its budget. */
export function pilotEvents(scenario: Keyed, seed: number, iterations: number): number {
  return withArena(scenario, ({ fight }) => {
    let [fights, events] = [0, 0];
    while (fights < Math.min(PILOT_FIGHTS, iterations) && events < PILOT_EVENTS) {
      events += fight.run(seed, fights++).events;
    }
    return events / fights;
  });
}
