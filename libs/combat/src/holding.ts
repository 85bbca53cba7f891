import type { Actor } from './actor';
import type { Effect } from './effect';
import type { StatusFacts } from './facts';
import type { LedgerLine, StatusTally } from './ledger';

/** One actor's state for one status. It is made when the status first comes its way, and kept. */
export class Holding {
  /** The same as in the holder's `stacks`, which facts are looked up by, but quicker to read. */
  stacks = 0;
  /** The instance that was added last. If the status has only one at a time, that one. */
  newest: Effect | null = null;
  spare: Effect | null = null;
  /** For stacks that share one instance: what each added and who earns it, oldest first. */
  readonly layerStrengths: number[] = [];
  readonly layerLines: LedgerLine[] = [];
  readonly immune: boolean;
  /** Which of its holder's facts depend on it. */
  readonly touches: number;
  readonly tally: StatusTally;

  constructor(
    readonly holder: Actor,
    readonly status: StatusFacts,
  ) {
    this.immune = holder.monster?.immune.includes(status) ?? false;
    this.touches = this.immune ? 0 : holder.facts.admit(status);
    this.tally = holder.tally.statuses[status.index]!;
  }
}
