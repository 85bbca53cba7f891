import { Fight } from '@quintain/combat';
import { ScenarioCompiler } from '@quintain/compiler';
import type { FightEvent, Outcome, Scenario } from '@quintain/model';

interface Minion {
  readonly id: string;
  readonly owner: number;
  readonly summonedBy: string;
}

export interface DamageEvent {
  readonly time: number;
  /** The party's member who dealt it, or whose minion did. Nothing for a monster's. */
  readonly source: string | undefined;
  readonly minion: Minion | undefined;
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
  /** By their numbers in the fight. */
  const minions = new Map<number, Minion>();
  const fight = new Fight(new ScenarioCompiler(scenario).facts, { record });
  function record(event: FightEvent): void {
    eventCount++;
    if (event.kind === 'spawn' && event.owner !== null)
      minions.set(event.actor, { id: event.monster!, owner: event.owner, summonedBy: event.summonedBy! });
    if ((event.kind !== 'hit' && event.kind !== 'tick') || event.amount === 0) return;
    const { time, actor, skill, part, amount } = event;
    const minion = minions.get(actor);
    events.push({
      time,
      source: members[minion?.owner ?? actor],
      minion,
      skill,
      part,
      amount,
      crit: event.kind === 'hit' && event.crit,
    });
  }
  return (iteration) => {
    [events, eventCount] = [[], 0];
    minions.clear();
    const { seconds, outcome } = fight.run(seed, iteration);
    return { events, seconds, outcome, eventCount };
  };
}
