import { orRefusal } from '@quintain/model';
import { LRUCache } from 'lru-cache';
import { withFight } from './compiled-fight';
import type { FightRange, Keyed } from './ranges';
import { maskedSources } from './share-plan';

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

/**
 * Changes a build between two fights, as provenance will, and throws their results away. V8 then compiles the resolver
 * with that path in it, where it would otherwise compile much of it again when provenance starts.
 */
export function rehearseShares(range: FightRange): void {
  const sources = maskedSources(range.scenario);
  if (sources.length === 0) return;
  orRefusal(() =>
    withFight(range, ({ fight, compiler }) => {
      fight.run(range.seed, 0);
      for (const { member, id } of sources) compiler.unequip(member, id);
      fight.run(range.seed, 0);
      for (const { member, id } of sources) compiler.equip(member, id);
    }),
  );
}
