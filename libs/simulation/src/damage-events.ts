import { Fight } from '@quintain/combat';
import { ScenarioCompiler } from '@quintain/compiler';
import type { FightEvent, Outcome, Scenario } from '@quintain/model';

export interface DamageEvent {
  readonly time: number;
  /** The party's member who dealt it. Nothing for a monster's. */
  readonly source: string | undefined;
  readonly skill: string;
  readonly part: string;
  readonly amount: number;
  readonly crit: boolean;
}

export interface FightDamage {
  readonly events: readonly DamageEvent[];
  readonly seconds: number;
  readonly outcome: Outcome;
  /** Of every kind, as a measure of the work. */
  readonly eventCount: number;
}

/** Fights any iteration of a scenario, and gives what a combat log would hold of it. */
export function damageRecorder(
  scenario: Scenario,
  members: readonly string[],
  seed: number,
): (iteration: number) => FightDamage {
  let events: DamageEvent[] = [];
  let eventCount = 0;
  /** By the number of each minion. */
  const owners = new Map<number, number | null>();
  const fight = new Fight(new ScenarioCompiler(scenario).facts, { record });
  function record(event: FightEvent): void {
    eventCount++;
    if (event.kind === 'spawn') owners.set(event.actor, event.owner);
    if ((event.kind !== 'hit' && event.kind !== 'tick') || event.amount === 0) return;
    const { time, actor, skill, part, amount } = event;
    events.push({
      time,
      source: members[owners.get(actor) ?? actor],
      skill,
      part,
      amount,
      crit: event.kind === 'hit' && event.crit,
    });
  }
  return (iteration) => {
    [events, eventCount] = [[], 0];
    const { seconds, outcome } = fight.run(seed, iteration);
    return { events, seconds, outcome, eventCount };
  };
}
