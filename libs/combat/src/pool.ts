import { SECOND, type Microseconds } from '@quintain/model';
import { AMOUNT_SLACK } from './amounts';
import type { PoolFacts } from './facts';

/** Life, mana or stamina. It regenerates continuously, which is worked out only when it is read. */
export class Pool {
  /** As of the last `settle`. */
  value = NaN;
  max = NaN;
  private regenPerMicrosecond = NaN;
  private settledAt: Microseconds = NaN;

  fill(facts: PoolFacts, now: Microseconds): void {
    this.value = facts.max;
    this.max = facts.max;
    this.regenPerMicrosecond = facts.regenPerSecond / SECOND;
    this.settledAt = now;
  }

  resize(facts: PoolFacts, now: Microseconds): void {
    this.value = Math.min(this.settle(now), facts.max);
    this.max = facts.max;
    this.regenPerMicrosecond = facts.regenPerSecond / SECOND;
    this.settledAt = now;
  }

  settle(now: Microseconds): number {
    if (this.regenPerMicrosecond > 0) {
      this.value = Math.min(this.max, this.value + this.regenPerMicrosecond * (now - this.settledAt));
      this.settledAt = now;
    }
    return this.value;
  }

  /** Returns what was really gained. */
  restore(amount: number, now: Microseconds): number {
    if (this.settle(now) >= this.max) return 0;
    const gained = Math.min(amount, this.max - this.value);
    this.value += gained;
    return gained;
  }

  share(now: Microseconds): number {
    return this.settle(now) >= this.max ? 1 : this.value / this.max;
  }

  holds(amount: number, now: Microseconds): boolean {
    const lacking = amount - this.settle(now);
    return (
      lacking <= AMOUNT_SLACK || (lacking < this.regenPerMicrosecond / 4 && amount <= this.max + AMOUNT_SLACK)
    );
  }

  /** When it will hold this much. */
  reaches(amount: number, now: Microseconds): Microseconds {
    if (this.holds(amount, now)) return now;
    if (amount > this.max + AMOUNT_SLACK) return Infinity;
    return now + (amount - this.value) / this.regenPerMicrosecond;
  }

  /** When it will hold more than this. */
  exceeds(amount: number, now: Microseconds): Microseconds {
    const lacking = amount - this.settle(now);
    if (lacking < -AMOUNT_SLACK - (this.value < this.max ? this.regenPerMicrosecond / 4 : 0)) return now;
    if (amount >= this.max - AMOUNT_SLACK || this.regenPerMicrosecond === 0) return Infinity;
    return now + Math.max(0, lacking) / this.regenPerMicrosecond + 1;
  }

  isBelow(share: number, now: Microseconds): boolean {
    return this.settle(now) < share * this.max - AMOUNT_SLACK;
  }
}
