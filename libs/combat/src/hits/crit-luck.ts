// A crit that applies a status is worth more, or less, by what of that status is there already: it may keep a large
// burn going, or refill stacks that were full. So its luck is metered again, weighted by each of those.
import type { Actor } from '../actors/actor';
import type { Dice } from '../actors/dice';
import { ON_CRIT, ON_HIT, TO_TARGET, type ProcFacts, type StatusFacts } from '../facts';
import type { LuckMeter } from '../meters';

export const appliesOnCrit = ({ applies, events }: ProcFacts): boolean => {
  return applies && (events & (ON_HIT | ON_CRIT)) === ON_CRIT;
};

/** One actor's meters for one status. */
export class CritLuck {
  private readonly byStacks: LuckMeter;
  private readonly byTimeLeft: LuckMeter;
  private readonly byStrength: LuckMeter;
  private readonly byOwed: LuckMeter;

  constructor(
    dice: Dice,
    private readonly status: StatusFacts,
  ) {
    const meter = (weight: string): LuckMeter => dice.meter(`/crit/${status.id}/${weight}`, 'unknown');
    this.byStacks = meter('stacks');
    this.byTimeLeft = meter('left');
    this.byStrength = meter('strength');
    this.byOwed = meter('owed');
  }

  /** Before anything has come of the hit. `surprise` is whether it was a crit, less the chance of that. */
  add(surprise: number, stake: number, { to }: ProcFacts, attacker: Actor, victim: Actor): void {
    const holder = to === TO_TARGET ? victim : attacker;
    if (holder.stacks[this.status.index] === 0) return;
    const { first, stacks } = holder.auras.of(this.status, attacker);
    if (first === null) return;
    // One that ends late may be over already. That is only a poorer weight.
    const { endsAt, appliedAt, strength } = first;
    const left = Math.max(0, endsAt - holder.arena.now) / (endsAt - appliedAt);
    this.byStacks.sum += surprise * stacks;
    this.byTimeLeft.sum += surprise * left * stake;
    this.byStrength.sum += surprise * strength;
    this.byOwed.sum += surprise * strength * left;
  }
}
