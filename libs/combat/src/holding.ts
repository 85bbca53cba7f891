import type { Microseconds } from '@quintain/model';
import type { Actor } from './actor';
import type { Effect } from './effect';
import type { StatusFacts } from './facts';
import type { LedgerLine, StatusTally } from './ledger';

/** One actor's state for one status. It is made when the status first comes its way, and kept. */
export class Holding {
  /** The same as in the holder's `stacks`, which facts are looked up by, but quicker to read. */
  stacks = 0;
  /** Its instances stand in line, oldest first. For `strongest`, the one that acts is first, and the rest go by strength. */
  first: Effect | null = null;
  last: Effect | null = null;
  instances = 0;
  spare: Effect | null = null;
  /** No independent instance has had a shorter duration. */
  shortest: Microseconds = Infinity;
  /** For stacks that share one instance: what each added and who earns it, oldest first. */
  readonly layerStrengths: number[] = [];
  readonly layerLines: LedgerLine[] = [];
  readonly immune: boolean;
  /** Whether it absorbs or reacts. */
  readonly isGuard: boolean;
  /** Which of its holder's facts depend on it. */
  readonly touches: number;
  readonly tally: StatusTally;

  constructor(
    readonly holder: Actor,
    readonly status: StatusFacts,
  ) {
    this.immune = holder.monster?.immune.includes(status) ?? false;
    this.isGuard = status.absorb !== null || status.react !== null;
    this.touches = this.immune ? 0 : holder.facts.admit(status);
    this.tally = holder.tally.statuses[status.index]!;
  }

  /** With none ahead, it is the first. */
  insert(effect: Effect, ahead: Effect | null): void {
    const behind = ahead === null ? this.first : ahead.behind;
    this.instances++;
    this.join(ahead, effect);
    this.join(effect, behind);
  }

  remove(effect: Effect): void {
    this.instances--;
    this.join(effect.ahead, effect.behind);
  }

  private join(ahead: Effect | null, behind: Effect | null): void {
    if (ahead === null) this.first = behind;
    else ahead.behind = behind;
    if (behind === null) this.last = ahead;
    else behind.ahead = ahead;
  }
}
