import { Fight } from '@quintain/combat';
import { ScenarioCompiler } from '@quintain/compiler';
import type { Replay } from '@quintain/contracts';
import type { FightEvent, Scenario } from '@quintain/model';

/** About 15 MB of JSON. A fight may have two hundred times as many. */
const MOST_EVENTS = 100_000;

type Recording = Pick<
  Replay,
  'dps' | 'duration' | 'damageTaken' | 'outcome' | 'actors' | 'events' | 'pools' | 'omittedEvents'
>;

/** Monsters of a kind that appears more than once are numbered in the order of their arrival. */
function actorNames(members: readonly string[], monsters: ReadonlyMap<number, string>): string[] {
  const names = [...members];
  const actorsByKind = new Map<string, number[]>();
  for (const [actor, kind] of monsters) {
    if (!actorsByKind.get(kind)?.push(actor)) actorsByKind.set(kind, [actor]);
  }
  for (const [kind, actors] of actorsByKind) {
    actors.forEach((actor, index) => (names[actor] = actors.length > 1 ? `${kind} #${index + 1}` : kind));
  }
  // A wave that never came leaves its numbers unused.
  return Array.from(names, (name) => name ?? '');
}

/** One iteration, fought by the same resolver with a recorder. */
export function recordFight(
  scenario: Scenario,
  members: readonly string[],
  seed: number,
  iteration: number,
  mostEvents = MOST_EVENTS,
): Recording {
  const events: FightEvent[] = [];
  const monsters = new Map<number, string>();
  let omittedEvents = 0;
  const record = (event: FightEvent): void => {
    if (event.kind === 'spawn' && event.monster !== null) monsters.set(event.actor, event.monster);
    if (events.length < mostEvents || event.kind === 'end') events.push(event);
    else omittedEvents++;
  };
  const fight = new Fight(new ScenarioCompiler(scenario).facts, { record });
  const { dps, seconds, damageTaken, outcome } = fight.run(seed, iteration);
  const actors = actorNames(members, monsters);
  return {
    dps,
    duration: seconds,
    damageTaken,
    outcome,
    actors,
    events,
    pools: fight.takeCurves(),
    omittedEvents,
  };
}
