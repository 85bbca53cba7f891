import { MILLISECOND, SECOND, type FightTotals, type Microseconds } from '@quintain/model';

const MOST_SLICES = 60;
const SLICE_LENGTHS: readonly Microseconds[] = [1, 2, 5, 10, 15, 30, 60, 120, 300].map(
  (count) => count * SECOND,
);

/** Damage through the fight, in slices. A slice includes its last instant. */
export class Timeline {
  private readonly sliceLength: Microseconds;
  sliceEnd: Microseconds = NaN;
  private slice = 0;
  private dealtBefore = NaN;
  private readonly damage: Float64Array;
  private readonly microseconds: Float64Array;

  constructor(longestFight: Microseconds) {
    const fits = (length: Microseconds): boolean => length * MOST_SLICES >= longestFight;
    this.sliceLength = longestFight <= 2 * SECOND ? 100 * MILLISECOND : SLICE_LENGTHS.find(fits)!;
    const slices = Math.ceil(longestFight / this.sliceLength) + 1;
    this.damage = new Float64Array(slices);
    this.microseconds = new Float64Array(slices);
  }

  start(): void {
    this.slice = 0;
    this.sliceEnd = this.sliceLength;
    this.dealtBefore = 0;
  }

  /** Ends the slices that end by `now`. It is called before any damage at a later instant. */
  catchUp(now: Microseconds, dealt: number): void {
    while (this.sliceEnd <= now) this.closeSlice(this.sliceEnd, dealt);
  }

  /** Ends the current slice at `time`, with `dealt` in the whole fight so far. */
  closeSlice(time: Microseconds, dealt: number): void {
    this.damage[this.slice]! += dealt - this.dealtBefore;
    this.microseconds[this.slice]! += time - (this.sliceEnd - this.sliceLength);
    this.dealtBefore = dealt;
    this.slice++;
    this.sliceEnd += this.sliceLength;
  }

  take(): FightTotals['timeline'] {
    const used = this.microseconds.findLastIndex((spent) => spent > 0) + 1;
    const timeline = {
      sliceSeconds: this.sliceLength / SECOND,
      damage: Array.from(this.damage.subarray(0, used)),
      seconds: Array.from(this.microseconds.subarray(0, used), (spent) => spent / SECOND),
    };
    this.damage.fill(0);
    this.microseconds.fill(0);
    return timeline;
  }
}
