import type { Actor } from '../actors/actor';
import type { ProcFacts } from '../facts';
import type { Damage } from '../hits/damage';
import type { LuckMeter } from '../luck-meters';
import type { Stream } from '../random';

/** One of a part's procs, bound to one actor's luck and meters. */
export class Proc {
  next: Proc | null = null;

  constructor(
    readonly owner: Actor,
    public facts: ProcFacts,
    public chances: Stream,
    public luck: LuckMeter,
    /** Its luck while the status that it applies is there already. Null if that cannot change what it is worth. */
    public heldLuck: LuckMeter | null,
    /** Earns what it deals, heals or gains. */
    public meter: Damage,
  ) {}

  /** As it is now, for something that runs it later. */
  snapshot(): Proc {
    return new Proc(this.owner, this.facts, this.chances, this.luck, this.heldLuck, this.meter);
  }
}
