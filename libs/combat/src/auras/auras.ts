import type { Microseconds } from '@quintain/model';
import type { Actor } from '../actors/actor';
import { Ring } from '../clock/ring';
import type { StatusFacts } from '../facts';
import { objectList } from '../object-list';
import { Aura } from './aura';
import type { AuraInstance } from './aura-instance';

/** How far one group's diminishing returns have gone on an actor. */
export interface Diminished {
  applications: number;
  resetsAt: Microseconds;
}

/** All that one actor holds. */
export class Auras {
  /** The instances that take turns, by when they next tick or end. */
  readonly timers = new Ring<AuraInstance>();
  /** The instances that absorb or react are linked oldest first, so that a hit meets no others. */
  firstDefensive: AuraInstance | null = null;
  lastDefensive: AuraInstance | null = null;
  /** How many instances it has had, which ranks them by age. */
  added = 0;
  /** Those whose ticks are deferred while their holder defers. */
  readonly deferrable: Aura[] = objectList();
  /** By group. */
  diminished: Map<string, Diminished> | null = null;
  /** By status. */
  private readonly shared: (Aura | null)[] = [];
  private readonly byCaster: (Map<Actor, Aura> | undefined)[] = [];

  constructor(private readonly holder: Actor) {
    while (this.shared.length < holder.arena.facts.statuses.length) this.shared.push(null);
  }

  reset(): void {
    this.added = 0;
    this.diminished = null;
    for (let index = 0; index < this.deferrable.length; index++) this.deferrable[index]!.followHolder();
  }

  /** The aura that this caster's applications go to. */
  of(status: StatusFacts, caster: Actor): Aura {
    const aura = this.shared[status.index] as Aura | null;
    if (aura !== null) return aura;
    if (!status.perCaster) return (this.shared[status.index] = new Aura(this.holder, status));
    const auras = (this.byCaster[status.index] ??= new Map());
    if (!auras.has(caster)) auras.set(caster, new Aura(this.holder, status));
    return auras.get(caster)!;
  }

  /**
   * The auras of a status that count for this actor. Of one that is `perCaster`, the holder counts everyone's, oldest
   * first, and any other actor only its own.
   */
  seenBy(status: StatusFacts, viewer: Actor): readonly Aura[] {
    if (!status.perCaster || viewer !== this.holder) return this.of(status, viewer).alone;
    const held = [...(this.byCaster[status.index]?.values() ?? [])].filter(({ first }) => first !== null);
    this.holder.arena.spend(held.length >> 1);
    return held.sort((one, other) => one.first!.rank - other.first!.rank);
  }

  stacksSeenBy(status: StatusFacts, viewer: Actor): number {
    const { holder } = this;
    const total = holder.stacks[status.index]!;
    return !status.perCaster || viewer === holder || total === 0 ? total : this.of(status, viewer).stacks;
  }

  /** When the last of them ends, or now. */
  endSeenBy(status: StatusFacts, viewer: Actor): Microseconds {
    const { holder } = this;
    const { now } = holder.arena;
    if (holder.stacks[status.index] === 0) return now;
    if (!status.perCaster || viewer !== holder) return Math.max(now, this.of(status, viewer).end);
    return this.seenBy(status, viewer).reduce((latest, { end }) => Math.max(latest, end), now);
  }

  /** A minion keeps a copy of its owner's stacks, since their rows may reach it. */
  copyOwnersStacks(): void {
    for (const status of this.holder.arena.facts.statuses) this.copyOwnersStacksOf(status);
  }

  /** Returns the facts that this touches. */
  copyOwnersStacksOf(status: StatusFacts): number {
    const { owner, stacks, kit, arena } = this.holder;
    const place = arena.facts.statuses.length + status.index;
    const count = owner!.stacks[status.index]!;
    if (stacks[place] === count) return 0;
    stacks[place] = count;
    return kit.admit(status, true);
  }
}
