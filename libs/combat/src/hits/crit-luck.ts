// What comes of a hit is worth more, or less, by what is there already of a status that it may apply: a crit may keep
// a large burn going, or refill stacks that were full. So its luck is metered again, weighted by each of those.
import type { Actor } from '../actors/actor';
import { ON_CRIT, ON_HIT, TO_TARGET, type ProcFacts, type StatusFacts } from '../facts';
import type { LuckMeter } from '../luck-meters';
import type { TableState } from './hit-table';

export const appliesOnCrit = ({ applies, events }: ProcFacts): boolean => {
  return applies && (events & (ON_HIT | ON_CRIT)) === ON_CRIT;
};

/** One part's way to the meters of one status, which all of its actor's parts share. */
export class CritLuck {
  private readonly byStacks: LuckMeter;
  private readonly byTimeLeft: LuckMeter;
  private readonly byStrength: LuckMeter;
  private readonly byOwed: LuckMeter;
  /** Of the tables that follow a crit, since the status may take its strength from the hit. */
  private readonly size: LuckMeter;

  private readonly status: StatusFacts;
  private readonly isOnVictim: boolean;

  constructor(
    private readonly attacker: Actor,
    facts: ProcFacts,
  ) {
    const { dice } = attacker;
    const status = (this.status = facts.status!);
    this.isOnVictim = facts.to === TO_TARGET;
    const meter = (weight: string): LuckMeter => dice.meter(`/crit/${status.id}/${weight}`, 'again');
    this.byStacks = meter('stacks');
    this.byTimeLeft = meter('left');
    this.byStrength = meter('strength');
    this.byOwed = meter('owed');
    this.size = meter('size');
  }

  /** When the first `rolled` of the tables have been rolled, and before anything has come of the hit. */
  add(tables: readonly TableState[], rolled: number, stake: number, victim: Actor): void {
    const { attacker } = this;
    const holder = this.isOnVictim ? victim : attacker;
    let surprise = 0;
    for (let index = 0; index < rolled; index++) {
      if (surprise > 0) this.size.sum += tables[index]!.sizeSurprise * stake;
      surprise += tables[index]!.critSurprise;
    }
    if (holder.stacks[this.status.index] === 0) return;
    const { first, stacks } = holder.auras.of(this.status, attacker);
    if (first === null) return;
    // One that ends late may be over already. That is only a poorer weight.
    const { endsAt, appliedAt, strength } = first;
    const left = Math.max(0, endsAt - holder.arena.now) / (endsAt - appliedAt);
    this.byStacks.sum += surprise * stacks;
    this.byTimeLeft.sum += surprise * left * stake;
    this.byStrength.sum += surprise * strength * stake;
    this.byOwed.sum += surprise * strength * left;
  }
}
