import { measureOf, type FightSummary, type Series } from '@quintain/model';
import { lanesOf, mergeSketches, momentsOf, SketchBuilder, type Sketch } from '@quintain/statistics';
import { BLOCK_SIZE } from './orders';
import type { BySeries, Sums, Track } from './tally';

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

  sum(track: Track, into: Sums, pairs: boolean): void {
    const { values, iterations, count } = this;
    into.moments[track] = momentsOf(values, count);
    if (pairs) into.lanes[track] = lanesOf(values, iterations, count);
    for (let i = 0; i < count; i++) this.builder.add(values[i]!, iterations[i]!);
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

  closeBlock(into: Sums): void {
    const { series, values, scores, pairs } = this;
    values.sum(series, into, pairs);
    if (this.differs) scores.sum(`${series}.score`, into, pairs);
    values.count = scores.count = 0;
  }

  sketches(): BySeries<Sketch> {
    const { series, sharedSketch: shared } = this;
    const [values, scores] = [this.values.builder.build(), this.scores.builder.build()];
    return {
      ...(values && { [series]: values }),
      ...(scores && { [`${series}.score`]: shared ? mergeSketches(shared, scores) : scores }),
    };
  }
}
