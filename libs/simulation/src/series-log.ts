import { measureOf, type FightSummary, type Series } from '@quintain/model';
import { lanesOf, mergeSketches, momentsOf, SketchBuilder, type Sketch } from '@quintain/statistics';
import type { BlockLuck } from './luck-log';
import { BLOCK_SIZE } from './ranges';
import type { BySeries, Sums, TrackSums, ValueSums } from './tally';

function farthestFrom(mean: number, values: Float64Array): number {
  let farthest = 0;
  for (let i = 0; i < values.length; i++) farthest = Math.max(farthest, Math.abs(values[i]! - mean));
  return farthest;
}

/** The values of one track in the block in hand, and its sketch over all blocks. */
class Column {
  readonly values = new Float64Array(BLOCK_SIZE);
  readonly iterations = new Int32Array(BLOCK_SIZE);
  readonly builder = new SketchBuilder();
  count = 0;

  push(value: number, iteration: number): void {
    this.values[this.count] = value;
    this.iterations[this.count++] = iteration;
  }

  /** Ends the block. `adjust` takes the luck out of its values. */
  take(pairs: boolean, adjust?: (values: Float64Array) => Float64Array): TrackSums {
    const { values, iterations, count } = this;
    this.count = 0;
    for (let i = 0; i < count; i++) this.builder.add(values[i]!, iterations[i]!);
    const sum = (of: Float64Array): ValueSums => ({
      moments: momentsOf(of, count),
      lanes: pairs ? lanesOf(of, iterations, count) : undefined,
    });
    const plain = sum(values);
    if (!adjust || plain.moments.squares === 0) return plain;
    const sharper = adjust(values);
    const adjusted = sum(sharper);
    return { ...plain, adjusted: { ...adjusted, farthest: farthestFrom(adjusted.moments.mean, sharper) } };
  }
}

/** Turns fights into the sums and sketches of one series and its scores. */
export class SeriesLog {
  private readonly measure: ReturnType<typeof measureOf>;
  private readonly values = new Column();
  private readonly scores = new Column();
  /** Whether some fight's score has differed from its value. */
  private differs = false;
  /** Of the blocks before the first that differed. */
  private sharedSketch: Sketch | undefined;

  /** With `pairs`, the sums can be paired with those of another run. */
  constructor(
    private readonly series: Series,
    private readonly pairs: boolean,
  ) {
    this.measure = measureOf(series);
  }

  add(fight: FightSummary, iteration: number): void {
    const value = this.measure.of(fight);
    const score = this.measure.score(value, fight);
    if (!Number.isNaN(value)) this.values.push(value, iteration);
    this.scores.push(score, iteration);
    if (score === value || this.differs) return;
    this.differs = true;
    this.sharedSketch = this.values.builder.build();
  }

  /** For a log that keeps no scores. */
  addValue(value: number, iteration: number): void {
    this.values.push(value, iteration);
  }

  closeBlock(into: Sums, luck?: BlockLuck): void {
    const { series, values, scores, pairs } = this;
    const adjust = this.adjuster(luck);
    into.tracks[series] = values.take(pairs, values.count === scores.count ? adjust : undefined);
    if (this.differs) into.tracks[`${series}.score`] = scores.take(pairs, adjust);
    scores.count = 0;
  }

  sketches(): BySeries<Sketch> {
    const { series, sharedSketch: shared } = this;
    const [values, scores] = [this.values.builder.build(), this.scores.builder.build()];
    return {
      ...(values && { [series]: values }),
      ...(scores && { [`${series}.score`]: shared ? mergeSketches(shared, scores) : scores }),
    };
  }

  /**
   * A share stays plain, since an adjusted one could leave 0 to 1. DPS is adjusted for the party's own
   * luck alone, so that an edit to its defenses moves that only if it moves the fights.
   */
  private adjuster(luck: BlockLuck | undefined): ((values: Float64Array) => Float64Array) | undefined {
    const { kind } = this.measure;
    const width = this.series === 'dps' ? luck?.partyWidth : luck?.width;
    return luck && width && kind !== 'share' ? (values) => luck.fit.adjust(values, width) : undefined;
  }
}
