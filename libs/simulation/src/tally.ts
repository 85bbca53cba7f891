import { SERIES, type Diagnostic, type FightTotals, type FightUsage, type Series } from '@quintain/model';
import {
  mergeLanes,
  mergeMoments,
  mergePortions,
  mergeSketches,
  type Lanes,
  type Moments,
  type Portion,
  type Sketch,
} from '@quintain/statistics';
import assert from 'node:assert/strict';
import { mergeRows, mergeTotals, mergeUsage } from './totals';

/** A series, or the scores of its fights. Scores are left out for as long as they equal the series itself. */
export type Track = Series | `${Series}.score`;
export type BySeries<Value> = { [Name in Track]?: Value };

export function scoresIn<Value>(tracks: BySeries<Value>, series: Series): Value | undefined {
  return tracks[`${series}.score`] ?? tracks[series];
}

export interface ValueSums {
  readonly moments: Moments;
  /** Kept where the values are to be paired with another run's. */
  readonly lanes?: Lanes;
}

interface AdjustedSums extends ValueSums {
  /** The most that one of them lay from the mean of its block. Left out if that is not known of every block. */
  readonly farthest?: number;
}

export interface TrackSums extends ValueSums {
  /** Of the values with their luck taken out. Left out for as long as none was. */
  readonly adjusted?: AdjustedSums;
}

/** One kind of draw, by the label of its meter, that some blocks rolled for in vain. */
export interface RareChance {
  readonly label: string;
  readonly ofParty: boolean;
  /** The series that it adds to or takes from, if that is known. */
  readonly series: Series | null;
  /** The fights of those blocks, and what it would have added to their sum of that series. */
  readonly fights: number;
  readonly worth: number;
  /** How much more of that series there was room for before its main victim died, summed over those fights. */
  readonly room: number;
}

/** The floating-point sums of a block, whose last digits depend on how they are grouped. */
export interface Sums {
  readonly tracks: BySeries<TrackSums>;
  /** Those of blocks which hint that some fight may yet go very differently. */
  readonly riskyFights?: number;
  /** Left out if there are none. */
  readonly unseen?: readonly RareChance[];
  readonly totals?: FightTotals;
  /** What a cell keeps in place of `totals`. */
  readonly usage?: FightUsage;
  /** For each series in turn, of the full build's score: that with no source; then each source's gain; then each one's loss on removal. In a watch's tally, what it watches. */
  readonly shares?: readonly Portion[];
}

/** What iterations `from` up to `to` came to, as plain JSON. */
export interface Tally {
  readonly from: number;
  readonly to: number;
  readonly won: number;
  /** The fights in which the party died, and those of them in which its rivals did too. */
  readonly lost: number;
  readonly drawn?: number;
  readonly sketches: BySeries<Sketch>;
  /**
   * One for each block, until the tally is joined to iteration 0: from there, blocks are folded singly and in
   * order into one. So no figure depends on how the blocks were dealt out to jobs.
   */
  readonly blocks: readonly Sums[];
  /** In an overlap, the other scenario's tally. */
  readonly other?: Tally;
  /** Set if a fight was refused. It names the earliest such iteration, and the tally holds nothing else. */
  readonly failure?: readonly Diagnostic[];
}

/** The tally of an `AskedRange`, or of a part of one. */
export interface RangeTally {
  readonly ask: number;
  readonly tally: Tally;
  readonly reused: boolean;
}

function mergeBySeries<Value>(
  a: BySeries<Value>,
  b: BySeries<Value>,
  merge: (a: Value, b: Value) => Value,
): BySeries<Value> {
  const merged: BySeries<Value> = {};
  const put = (track: Track, x: Value | undefined, y: Value | undefined): void => {
    if (x ?? y) merged[track] = x && y ? merge(x, y) : (x ?? y);
  };
  for (const series of SERIES) {
    put(series, a[series], b[series]);
    const scores = `${series}.score` as const;
    if (a[scores] ?? b[scores]) put(scores, scoresIn(a, series), scoresIn(b, series));
  }
  return merged;
}

function mergeValueSums(a: ValueSums, b: ValueSums): ValueSums {
  return { moments: mergeMoments(a.moments, b.moments), lanes: a.lanes && mergeLanes(a.lanes, b.lanes!) };
}

function mergeAdjustedSums(a: AdjustedSums, b: AdjustedSums): AdjustedSums {
  const sums = mergeValueSums(a, b);
  if (a.farthest === undefined || b.farthest === undefined) return sums;
  return { ...sums, farthest: Math.max(a.farthest, b.farthest) };
}

function mergeTrackSums(a: TrackSums, b: TrackSums): TrackSums {
  const adjusted = (a.adjusted ?? b.adjusted) && mergeAdjustedSums(a.adjusted ?? a, b.adjusted ?? b);
  return { ...mergeValueSums(a, b), adjusted };
}

function mergeSums(a: Sums, b: Sums): Sums {
  const unseen =
    (a.unseen ?? b.unseen) && mergeRows(a.unseen ?? [], b.unseen ?? [], 'fights', 'worth', 'room');
  return {
    tracks: mergeBySeries(a.tracks, b.tracks, mergeTrackSums),
    riskyFights: (a.riskyFights ?? 0) + (b.riskyFights ?? 0),
    ...(unseen && { unseen }),
    totals: a.totals && mergeTotals(a.totals, b.totals!),
    usage: a.usage && mergeUsage(a.usage, b.usage!),
    shares: a.shares?.map((portion, index) => mergePortions(portion, b.shares![index]!)),
  };
}

/** For a tally that starts at iteration 0. */
export function foldBlocks({ other, ...tally }: Tally): Tally {
  return { ...tally, blocks: [tally.blocks.reduce(mergeSums)], ...(other && { other: foldBlocks(other) }) };
}

export function failedTally(from: number, to: number, failure: readonly Diagnostic[]): Tally {
  return { from, to, won: 0, lost: 0, sketches: {}, blocks: [], failure };
}

export function joinTallies(earlier: Tally, later: Tally): Tally {
  assert.equal(later.from, earlier.to, 'Some fights are missing from a tally.');
  const failure = earlier.failure ?? later.failure;
  if (failure) return failedTally(earlier.from, later.to, failure);
  const blocks = [...earlier.blocks, ...later.blocks];
  return {
    from: earlier.from,
    to: later.to,
    won: earlier.won + later.won,
    lost: earlier.lost + later.lost,
    drawn: (earlier.drawn ?? 0) + (later.drawn ?? 0),
    sketches: mergeBySeries(earlier.sketches, later.sketches, mergeSketches),
    blocks: earlier.from === 0 ? [blocks.reduce(mergeSums)] : blocks,
    ...(earlier.other && { other: joinTallies(earlier.other, later.other!) }),
  };
}

/** The sums of a tally that starts at iteration 0. */
export function sumsOf(tally: Tally): Sums {
  assert(tally.from === 0 && !tally.failure, 'Only a whole tally can be read.');
  return tally.blocks[0]!;
}
