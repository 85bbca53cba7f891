import type { Microseconds } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { DEFERS } from '../actors/flags';
import type { StatusFacts } from '../facts';
import type { Damage } from '../hits/damage';
import type { StatusTally } from '../meters';
import { objectList } from '../object-list';
import type { AuraInstance } from './aura-instance';

/** One status on one actor, or one caster's share of it. It is made when the status first comes its way, and kept. */
export class Aura {
  stacks = 0;
  /** Its instances stand in line, oldest first. For `strongest`, the one that acts is first, and the rest go by strength. */
  first: AuraInstance | null = null;
  last: AuraInstance | null = null;
  instances = 0;
  spare: AuraInstance | null = null;
  /** No independent instance has had a shorter duration. */
  shortest: Microseconds = Infinity;
  /** For stacks that share one instance: what each added and who earns it, oldest first. */
  readonly layerStrengths: number[] = [];
  readonly layerMeters: Damage[] = objectList();
  readonly immune: boolean;
  /** Whether it absorbs or reacts. */
  readonly isDefensive: boolean;
  /** Which of its holder's facts depend on it. */
  readonly touches: number;
  readonly tally: StatusTally;
  /** Whether its ticks are paid in sums, as `deferral.ts` says. */
  isDeferred = false;
  /** Whether not even their ends take a turn. Its instances are then in no ring, and their line is in order of end. */
  endsLate = false;
  /** A list of only itself. */
  readonly alone: Aura[] = [];

  constructor(
    readonly holder: Actor,
    readonly status: StatusFacts,
  ) {
    holder.arena.budget.allocate();
    this.immune = holder.facts.immune.includes(status);
    this.isDefensive = status.absorb !== null || status.react !== null;
    this.touches = this.immune ? 0 : holder.kit.admit(status);
    this.tally = holder.tally.statuses[status.index]!;
    this.alone.push(this);
    if (!holder.isPost || !status.isPlainDamage || status.perCaster) return;
    holder.auras.deferrable.push(this);
    // The order of payments must not depend on which status came first in an earlier fight.
    holder.auras.deferrable.sort((one, other) => one.status.index - other.status.index);
    this.followHolder();
  }

  /** One that can be deferred is deferred for as long as its holder defers. */
  followHolder(): void {
    this.isDeferred = this.holder.is(DEFERS);
    this.endsLate = this.isDeferred && !this.status.isNoticed;
  }

  /** Books its new number of stacks. Returns whether its holder had none of the status and now has some, or the reverse. */
  count(stacks: number, time: Microseconds): boolean {
    const { holder, status, tally } = this;
    const added = stacks - this.stacks;
    const before = holder.stacks[status.index]!;
    this.stacks = stacks;
    holder.stacks[status.index] = before + added;
    tally.stackMicroseconds -= added * time;
    if (before > 0 && before + added > 0) return false;
    tally.heldMicroseconds -= before === 0 ? time : -time;
    return true;
  }

  /** When its last instance ends. */
  get end(): Microseconds {
    let end = 0;
    for (let instance = this.first; instance !== null; instance = instance.behind)
      end = Math.max(end, instance.endsAt);
    this.holder.arena.events += this.instances >> 4;
    return end;
  }

  /** With none ahead, it is the first. */
  insert(instance: AuraInstance, ahead: AuraInstance | null): void {
    const behind = ahead === null ? this.first : ahead.behind;
    this.instances++;
    this.join(ahead, instance);
    this.join(instance, behind);
  }

  remove(instance: AuraInstance): void {
    this.instances--;
    this.join(instance.ahead, instance.behind);
  }

  private join(ahead: AuraInstance | null, behind: AuraInstance | null): void {
    if (ahead === null) this.first = behind;
    else ahead.behind = behind;
    if (behind === null) this.last = ahead;
    else behind.ahead = ahead;
  }
}
