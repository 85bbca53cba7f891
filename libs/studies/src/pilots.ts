import { orRefusal, Refusal } from '@quintain/model';
import { pilotEvents } from '@quintain/simulation';
import type { Ask } from './study';

/** Of asks with the same skills and encounter, only one in this many gets pilot fights of its own. */
const PILOT_EVERY = 32;
/** The kin of an ask whose pilot failed will likely fail at their first fight too: about one job each. */
const DOOMED_EVENTS = 4_000_000;

/** Gives the events of one fight of each ask, or the `Refusal` of its pilot. */
export function eventEstimator(): (ask: Ask) => number | Refusal {
  const families = new Map<string, { events: number; uses: number }>();
  return (ask) => {
    const family = JSON.stringify([ask.scenario.encounter, ask.scenario.party.map(({ skills }) => skills)]);
    const known = families.get(family);
    if (known && known.uses++ < PILOT_EVERY) return known.events;
    const events = orRefusal(() => pilotEvents(ask, ask.seed, ask.iterations));
    const guess = events instanceof Refusal ? DOOMED_EVENTS / ask.iterations : events;
    families.set(family, { events: guess, uses: 1 });
    return events;
  };
}
