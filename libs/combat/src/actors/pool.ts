import type { Microseconds } from '@quintain/model';
import { AMOUNT_SLACK } from '../amounts';
import type { Arena } from '../arena';
import { SPAWNS, TIME_SLACK } from '../clock/moments';
import type { PoolFacts, ResourceFacts } from '../facts';

/** What an actor has of one resource. Regeneration is worked out only when the pool is read. */
export class Pool {
  /** As of the last `settle`. */
  value = NaN;
  max = NaN;
  /** Each microsecond. It may be negative. */
  private regen = NaN;
  /** Smooth regeneration is owed from this time on. For lumps, it is the time of the next. */
  private owedFrom: Microseconds = NaN;
  private readonly every: Microseconds;

  // Sums, which a collector takes.
  spent = NaN;
  starvedMicroseconds = NaN;
  /** By any lane. */
  wasAwaited = false;
  /** What regeneration offered, and what there was room for. */
  offered = NaN;
  regenerated = NaN;

  constructor(
    private readonly arena: Arena,
    readonly resource: ResourceFacts,
  ) {
    this.every = resource.every;
    this.spent = this.starvedMicroseconds = this.offered = this.regenerated = 0;
  }

  fill({ max, start, regenPerMicrosecond }: PoolFacts): void {
    this.value = Math.min(start, max);
    this.max = max;
    this.regen = regenPerMicrosecond;
    this.owedFrom = this.arena.now + this.every;
  }

  resize({ max, regenPerMicrosecond }: PoolFacts): void {
    this.regenerate();
    this.value = Math.min(this.value, max);
    this.max = max;
    this.regen = regenPerMicrosecond;
  }

  settle(): number {
    if (this.regen !== 0) this.regenerate();
    return this.value;
  }

  private regenerate(): void {
    const { arena, every, value } = this;
    if (this.owedFrom > arena.instantEnd) return;
    // A lump is paid after the instant's statuses end, and before its landings.
    const owed = this.owedBy(every === 0 ? arena.now : arena.instantEnd - (arena.turn < SPAWNS ? 1 : 0));
    if (owed <= 0) return;
    this.owedFrom = every === 0 ? arena.now : this.owedFrom + owed;
    this.value = this.after(owed);
    this.offered += this.regen * owed;
    if (this.value !== value) this.regenerated += this.value - value;
  }

  /** The length of time that regeneration has not yet been paid for. */
  private owedBy(time: Microseconds): Microseconds {
    const { every, owedFrom } = this;
    return every === 0 ? time - owedFrom : (Math.floor((time - owedFrom) / every) + 1) * every;
  }

  private after(owed: Microseconds): number {
    return Math.max(0, Math.min(this.max, this.value + this.regen * owed));
  }

  /** What it holds at a time before which nothing else happens. This changes nothing, not even a last digit. */
  peek(time: Microseconds): number {
    return this.after(Math.max(0, this.owedBy(time)));
  }

  /** Returns what was really gained. */
  add(amount: number): number {
    if (this.settle() >= this.max) return 0;
    const gained = Math.min(amount, this.max - this.value);
    this.value += gained;
    return gained;
  }

  /** For a settled pool that holds this much, but for the last digits. */
  take(amount: number): void {
    this.value -= amount;
    if (this.resource.delay > 0 && amount > 0) this.holdBack();
  }

  private holdBack(): void {
    const until = this.arena.now + this.resource.delay;
    if (this.every === 0) this.owedFrom = until;
    else this.owedFrom += Math.max(0, this.owedBy(until - TIME_SLACK));
  }

  get regenerates(): boolean {
    return this.regen > 0;
  }

  get share(): number {
    return this.settle() >= this.max ? 1 : this.value / this.max;
  }

  /** What it would gain in less than an instant, which must not tip a comparison. */
  private get slack(): number {
    return AMOUNT_SLACK + (this.every === 0 && this.value < this.max ? Math.abs(this.regen) * TIME_SLACK : 0);
  }

  holds(amount: number): boolean {
    const lacking = amount - this.settle();
    return lacking <= AMOUNT_SLACK || (lacking <= this.slack && amount <= this.max + AMOUNT_SLACK);
  }

  exceeds(amount: number): boolean {
    return this.settle() - amount > this.slack;
  }

  isBelow(share: number): boolean {
    return this.settle() < share * this.max - AMOUNT_SLACK;
  }

  /** For a settled pool that does not hold this much: when it will. */
  holdsAt(amount: number): Microseconds {
    if (amount > this.max + AMOUNT_SLACK || this.regen <= 0) return Infinity;
    const wait = (amount - this.value) / this.regen;
    if (this.every === 0) return this.owedFrom + wait;
    return this.owedFrom + Math.max(0, Math.ceil(wait / this.every - AMOUNT_SLACK) - 1) * this.every;
  }

  /** For a settled pool that does not hold more than this: when it will. */
  exceedsAt(amount: number): Microseconds {
    if (amount >= this.max - AMOUNT_SLACK || this.regen <= 0) return Infinity;
    const wait = Math.max(0, amount - this.value) / this.regen;
    if (this.every === 0) return this.owedFrom + wait + 1;
    return this.owedFrom + Math.floor(wait / this.every + AMOUNT_SLACK) * this.every;
  }

  /** For a settled pool. */
  private get isAtRest(): boolean {
    return this.regen === 0 || (this.regen > 0 ? this.value >= this.max : this.value <= 0);
  }

  /** The most that it changes each microsecond if nothing happens, lumps aside. */
  get drift(): number {
    return this.every > 0 || this.isAtRest ? 0 : Math.abs(this.regen);
  }

  /** The first lump after this time, if it regenerates in lumps. This changes nothing. */
  lumpAfter(time: Microseconds): Microseconds {
    return this.every === 0 || this.regen === 0 ? Infinity : this.owedFrom + Math.max(0, this.owedBy(time));
  }

  /** When a lump next changes it. */
  get nextLumpAt(): Microseconds {
    return this.every === 0 || this.isAtRest ? Infinity : this.owedFrom;
  }
}
