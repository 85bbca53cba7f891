import type { Microseconds } from '@quintain/model';

/** The stored uses of a skill that has several. They return one at a time, each after the cooldown of the use that took it. */
export class Charges {
  /** When each is back, soonest first. */
  private readonly returns: Float64Array;

  constructor(count: number) {
    this.returns = new Float64Array(count);
  }

  reset(): void {
    this.returns.fill(0);
  }

  /** Returns when the next one can be taken. */
  take(now: Microseconds, cooldown: Microseconds): Microseconds {
    const { returns } = this;
    const last = returns.length - 1;
    returns.copyWithin(0, 1);
    returns[last] = Math.max(now, returns[last]!) + cooldown;
    return returns[0]!;
  }

  /** Brings those on their way nearer, or with an endless amount brings the next back. Returns as `take` does. */
  hasten(now: Microseconds, instantEnd: Microseconds, amount: Microseconds): Microseconds {
    const { returns } = this;
    const next = returns.findIndex((time) => time > instantEnd);
    if (next < 0) return returns[0]!;
    const saved = amount === Infinity ? returns[next]! - now : amount;
    for (let index = next; index < returns.length; index++)
      returns[index] = Math.max(now, returns[index]! - saved);
    return returns[0]!;
  }
}
