import { SERIES, survivalFor, type Scenario, type Series, type Watch } from '@quintain/model';

/** Fights are summed in blocks of this many, counted from iteration 0. */
export const BLOCK_SIZE = 250;

export function blockRanges(from: number, to: number): [from: number, to: number][] {
  return Array.from({ length: Math.ceil((to - from) / BLOCK_SIZE) }, (_, block) => [
    from + block * BLOCK_SIZE,
    Math.min(to, from + (block + 1) * BLOCK_SIZE),
  ]);
}

export interface SourceRef {
  readonly member: number;
  readonly id: string;
}

/** Each iteration is fought many times, with some of the sources masked. */
export interface SharesDetail {
  readonly kind: 'shares';
  /** Whose scores are shared out. */
  readonly series: readonly Series[];
  readonly sources: readonly SourceRef[];
  /** Indexes of `sources`, added in this order and in its reverse. Null fights every subset. */
  readonly sequence: readonly number[] | null;
  /** Added to each iteration's number, to give it luck of its own. */
  readonly offset: number;
}

/** Each iteration is fought in two scenarios, and again where a death cuts short the time that both lived. */
export interface OverlapDetail {
  readonly kind: 'overlap';
  readonly series: Series;
  readonly other: Keyed;
}

/** What a tally keeps: everything, or only enough to summarize and pair some series. */
export type Detail =
  | { readonly kind: 'full' }
  | { readonly kind: 'cell'; readonly series: readonly Series[] }
  | { readonly kind: 'watch'; readonly watch: Watch }
  | SharesDetail
  | OverlapDetail;

/** A scenario with its hash. */
export interface Keyed {
  readonly scenario: Scenario;
  readonly scenarioKey: string;
}

/** All that a thread needs to fight iterations `from` up to `to`. */
export interface FightRange extends Keyed {
  readonly seed: number;
  readonly detail: Detail;
  readonly from: number;
  readonly to: number;
}

/** What a wave fights of one ask, or a job of that. */
export interface AskedRange extends FightRange {
  /** The place of its ask among those of the wave. */
  readonly ask: number;
  /** As estimated from pilot fights. It shapes jobs, and never a result. */
  readonly eventsPerFight: number;
  /** The keys of stored tallies that would spare some or all of these fights, the most useful first. */
  readonly reuseKeys: readonly string[];
}

/** Every cell shows its DPS, and no rank or verdict is sound without survival. */
const ALWAYS_MEASURED: readonly Series[] = ['dps', 'survival'];

export function cellDetail(...wanted: readonly Series[]): Detail {
  const kept = new Set([...ALWAYS_MEASURED, ...wanted, ...wanted.map(survivalFor)]);
  return { kind: 'cell', series: SERIES.filter((series) => kept.has(series)) };
}

/** Both directions of a sequence share their two ends; then each source is left out in turn. */
export function fightsPerSequence(sources: number): number {
  return 3 * sources;
}

export function fightsPerIteration(detail: Detail): number {
  if (detail.kind === 'overlap') return 2;
  if (detail.kind !== 'shares') return 1;
  return detail.sequence ? fightsPerSequence(detail.sources.length) : 2 ** detail.sources.length;
}
