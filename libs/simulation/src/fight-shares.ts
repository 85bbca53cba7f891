import { measureOf } from '@quintain/model';
import { portionOf } from '@quintain/statistics';
import type { CompiledFight } from './compiled-fight';
import { blockRanges, type SharesDetail, type FightRange } from './ranges';
import type { Sums, Tally } from './tally';

/** Fights one block's iterations again and again, while sources are put on and taken off. */
class SourceMask {
  /** How many values one measurement has. */
  readonly size: number;
  private readonly equipped: boolean[];
  private readonly measures: readonly ReturnType<typeof measureOf>[];

  constructor(
    private readonly compiled: CompiledFight,
    private readonly detail: SharesDetail,
    private readonly seed: number,
    private readonly from: number,
    private readonly fights: number,
  ) {
    this.equipped = detail.sources.map(() => true);
    this.measures = detail.series.map(measureOf);
    this.size = fights * detail.series.length;
  }

  equip(source: number, equipped: boolean): void {
    if (this.equipped[source] === equipped) return;
    this.equipped[source] = equipped;
    const { member, id } = this.detail.sources[source]!;
    if (equipped) this.compiled.compiler.equip(member, id);
    else this.compiled.compiler.unequip(member, id);
  }

  equipAll(equipped: boolean): void {
    this.equipped.forEach((_, source) => this.equip(source, equipped));
  }

  /** Each fight's score with the sources that are equipped now: all the fights of one series, then those of the next. */
  measure(into: Float64Array = new Float64Array(this.size)): Float64Array {
    const { fights, measures } = this;
    const first = this.detail.offset + this.from;
    for (let i = 0; i < fights; i++) {
      const summary = this.compiled.fight.run(this.seed, first + i);
      for (let series = 0; series < measures.length; series++) {
        into[series * fights + i] = measures[series]!.score(measures[series]!.of(summary), summary);
      }
    }
    return into;
  }
}

/** Each figure has a value for each fight of each series. */
interface Figures {
  readonly full: Float64Array;
  readonly base: Float64Array;
  readonly gains: readonly Float64Array[];
  readonly losses: readonly Float64Array[];
}

function addGain(sum: Float64Array, weight: number, after: Float64Array, before: Float64Array): Float64Array {
  for (let i = 0; i < sum.length; i++) sum[i]! += weight * (after[i]! - before[i]!);
  return sum;
}

function alongSequence(mask: SourceMask, sequence: readonly number[]): Figures {
  const blank = (): Float64Array => new Float64Array(mask.size);
  const full = mask.measure();
  const losses = sequence.map((_, source) => {
    mask.equip(source, false);
    const without = mask.measure();
    mask.equip(source, true);
    return addGain(blank(), 1, full, without);
  });
  mask.equipAll(false);
  const base = mask.measure();
  const gains = sequence.map(blank);
  for (const direction of [sequence, sequence.toReversed()]) {
    mask.equipAll(false);
    let before = base;
    direction.forEach((source, step) => {
      mask.equip(source, true);
      const after = step === direction.length - 1 ? full : mask.measure();
      addGain(gains[source]!, 1 / 2, after, before);
      before = after;
    });
  }
  return { full, base, gains, losses };
}

/** The share of all orders in which a source comes right after a given set, by the size of that set. */
function shapleyWeights(sources: number): number[] {
  const weights = [1 / sources];
  for (let size = 1; size < sources; size++) weights.push((weights[size - 1]! * size) / (sources - size));
  return weights;
}

function overSubsets(mask: SourceMask, sources: number): Figures {
  const { size } = mask;
  const everything = 2 ** sources - 1;
  const measured = new Float64Array((everything + 1) * size);
  const scoresOf = (subset: number): Float64Array => measured.subarray(subset * size, (subset + 1) * size);
  const indexes = Array.from({ length: sources }, (_, source) => source);
  for (let step = 0; step <= everything; step++) {
    // A Gray code: each subset differs from the last by one source.
    const subset = step ^ (step >> 1);
    for (const source of indexes) mask.equip(source, (subset & (1 << source)) !== 0);
    mask.measure(scoresOf(subset));
  }
  mask.equipAll(true);

  const weights = shapleyWeights(sources);
  const gains = indexes.map(() => new Float64Array(size));
  for (let subset = 0; subset < everything; subset++) {
    const absent = indexes.filter((source) => (subset & (1 << source)) === 0);
    const weight = weights[sources - absent.length]!;
    for (const source of absent)
      addGain(gains[source]!, weight, scoresOf(subset | (1 << source)), scoresOf(subset));
  }
  const losses = indexes.map((source) =>
    addGain(new Float64Array(size), 1, scoresOf(everything), scoresOf(everything ^ (1 << source))),
  );
  return { full: scoresOf(everything), base: scoresOf(0), gains, losses };
}

/** Measures what each source adds, and leaves them all equipped again. */
export function fightShares(
  compiled: CompiledFight,
  detail: SharesDetail,
  { seed, from, to }: FightRange,
): Tally {
  const blocks = blockRanges(from, to).map(([start, end]): Sums => {
    const mask = new SourceMask(compiled, detail, seed, start, end - start);
    const { full, base, gains, losses } = detail.sequence
      ? alongSequence(mask, detail.sequence)
      : overSubsets(mask, detail.sources.length);
    return {
      tracks: {},
      shares: detail.series.flatMap((_, series) => {
        const own = (values: Float64Array): Float64Array =>
          values.subarray(series * (end - start), (series + 1) * (end - start));
        return [base, ...gains, ...losses].map((values) => portionOf(own(values), own(full)));
      }),
    };
  });
  return { from, to, won: 0, lost: 0, sketches: {}, blocks };
}
