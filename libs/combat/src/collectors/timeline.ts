import { MILLISECOND, SECOND, share, type FightTotals, type Microseconds } from '@quintain/model';
import type { Arena } from '../arena';
import { countTicks, INSTANT_END } from '../clock/moments';
import type { LateObserver, Sampler } from '../observers';
import type { Collector } from './collector';

const MOST_SLICES = 60;
const SLICE_LENGTHS: readonly Microseconds[] = [1, 2, 5, 10, 15, 30, 60, 120, 300].map(
  (count) => count * SECOND,
);

/** Damage through the fight, in slices. A slice includes its last instant. */
export class TimelineCollector implements Collector<Pick<FightTotals, 'timeline'>>, Sampler, LateObserver {
  private readonly sliceLength: Microseconds;
  private slice = 0;
  private dealtBefore = NaN;
  private readonly damage: Float64Array;
  private readonly microseconds: Float64Array;

  constructor(private readonly arena: Arena) {
    const { duration, durationSpread } = arena.facts.encounter;
    const longestFight = Math.round(duration * (1 + share(durationSpread)));
    const fits = (length: Microseconds): boolean => length * MOST_SLICES >= longestFight;
    this.sliceLength = longestFight <= 2 * SECOND ? 100 * MILLISECOND : SLICE_LENGTHS.find(fits)!;
    const slices = Math.ceil(longestFight / this.sliceLength) + 1;
    this.damage = new Float64Array(slices);
    this.microseconds = new Float64Array(slices);
    this.dealtBefore = 0;
    arena.samplers.push(this);
    arena.lateObserver = this;
  }

  sample(instant: Microseconds): Microseconds {
    while ((this.slice + 1) * this.sliceLength < instant) this.closeSlice(this.sliceLength);
    return (this.slice + 1) * this.sliceLength;
  }

  /** Moves to the slices that are closed what was due in them. */
  backdate(
    amount: number,
    from: Microseconds,
    to: Microseconds,
    firstTick: Microseconds,
    interval: Microseconds,
  ): void {
    const { sliceLength } = this;
    const first = Math.min(firstTick, to) - INSTANT_END;
    if (first > this.slice * sliceLength) return;
    let moved = from;
    for (
      let slice = Math.max(0, Math.ceil(first / sliceLength) - 1);
      slice < this.slice && moved < to;
      slice++
    ) {
      const end = (slice + 1) * sliceLength + INSTANT_END;
      const due =
        to <= end ? to : Math.max(from, firstTick + interval * (countTicks(firstTick, interval, end) - 1));
      const part = (amount * (due - moved)) / (to - from);
      this.damage[slice]! += part;
      this.dealtBefore += part;
      moved = due;
    }
  }

  private closeSlice(length: Microseconds): void {
    const dealt = this.arena.monsters.damageFromEnemies;
    this.damage[this.slice]! += Math.max(0, dealt - this.dealtBefore);
    this.microseconds[this.slice++]! += length;
    this.dealtBefore = dealt;
  }

  closeFight(): void {
    this.closeSlice(Math.max(1, this.arena.now - this.slice * this.sliceLength));
    this.slice = this.dealtBefore = 0;
  }

  take(): Pick<FightTotals, 'timeline'> {
    const used = this.microseconds.findLastIndex((spent) => spent > 0) + 1;
    const timeline = {
      sliceSeconds: this.sliceLength / SECOND,
      damage: Array.from(this.damage.subarray(0, used)),
      seconds: Array.from(this.microseconds.subarray(0, used), (spent) => spent / SECOND),
    };
    this.damage.fill(0);
    this.microseconds.fill(0);
    return { timeline };
  }
}
