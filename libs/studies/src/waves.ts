import { Refusal } from '@quintain/model';
import {
  BLOCK_SIZE,
  failedTally,
  fightsPerIteration,
  joinTallies,
  reuseKey,
  type AskedRange,
  type RangeTally,
  type Tally,
} from '@quintain/simulation';
import assert from 'node:assert/strict';
import { eventEstimator } from './pilots';
import type { Ask } from './study';

/** Bounds what a driver holds at once, however many iterations were asked for. */
const WAVE_BLOCKS = 1_024;

/** An ask on its way to being answered. Equal asks share one. */
export interface OpenAsk {
  readonly key: string;
  readonly iterations: number;
  readonly reusable: boolean;
  readonly fightsPerIteration: number;
  readonly eventsPerFight: number;
  cells: number;
  tally: Tally | null;
  /** Where the wave in flight will bring the tally. */
  waveTo: number;
  /** Dropped once the last of its fights are in a wave, to keep the state small. */
  ask: Omit<Ask, 'prior'> | null;
}

export interface OpenAsks {
  readonly distinct: OpenAsk[];
  /** For each ask, its index in `distinct`. */
  readonly answers: number[];
}

export function openAsks(asks: readonly Ask[]): OpenAsks {
  const estimate = eventEstimator();
  const distinct: OpenAsk[] = [];
  const indexes = new Map<string, number>();
  const answers = asks.map(({ prior, ...ask }) => {
    const { iterations, detail } = ask;
    const key = reuseKey(ask, iterations);
    if (!indexes.has(key)) {
      const events = estimate(ask);
      const failed = events instanceof Refusal;
      indexes.set(key, distinct.length);
      distinct.push({
        key,
        iterations,
        reusable: ['cell', 'overlap', 'watch'].includes(detail.kind),
        fightsPerIteration: fightsPerIteration(detail),
        eventsPerFight: failed ? 0 : events,
        cells: 0,
        tally: failed ? failedTally(0, iterations, events.diagnostics) : (prior ?? null),
        waveTo: 0,
        ask,
      });
    }
    const index = indexes.get(key)!;
    if (ask.isCell) distinct[index]!.cells++;
    return index;
  });
  return { distinct, answers };
}

export function reached({ tally, iterations }: OpenAsk): number {
  return tally?.failure ? iterations : (tally?.to ?? 0);
}

/** The events that the open's asks come to, whether or not a cache will spare them. */
export function expectedEvents({ distinct }: OpenAsks): number {
  return distinct.reduce((sum, entry) => {
    const iterations = entry.iterations - (entry.ask?.resumeAt ?? reached(entry));
    return sum + iterations * entry.fightsPerIteration * entry.eventsPerFight;
  }, 0);
}

/** The next ranges. There are none once every ask is answered. */
export function nextWave({ distinct }: OpenAsks): AskedRange[] {
  let blocksLeft = WAVE_BLOCKS;
  return distinct.flatMap((entry, ask) => {
    const from = reached(entry);
    const to = Math.min(entry.iterations, from + blocksLeft * BLOCK_SIZE);
    if (to === from) return [];
    blocksLeft -= Math.ceil((to - from) / BLOCK_SIZE);
    const { scenario, scenarioKey, seed, detail, resumeAt = 0 } = entry.ask!;
    const resumeKeys = resumeAt > 0 ? [reuseKey(entry.ask!, resumeAt)] : [];
    const reuseKeys = entry.reusable && from === 0 ? [entry.key, ...resumeKeys] : [];
    entry.waveTo = to;
    if (to === entry.iterations) entry.ask = null;
    const { eventsPerFight } = entry;
    return [{ ask, scenario, scenarioKey, seed, detail, from, to, eventsPerFight, reuseKeys }];
  });
}

interface Intake {
  /** New tallies that are worth storing. */
  readonly keep: [key: string, tally: Tally][];
  fights: number;
  reusedCells: number;
}

/** Folds a wave's tallies into the open asks, in the order of their iterations. */
export function absorb({ distinct }: OpenAsks, rangeTallies: readonly RangeTally[]): Intake {
  const intake: Intake = { keep: [], fights: 0, reusedCells: 0 };
  for (const { ask, tally, reused } of rangeTallies.toSorted((a, b) => a.tally.from - b.tally.from)) {
    const entry = distinct[ask]!;
    // A job may have run twice.
    if (tally.to <= reached(entry)) continue;
    entry.tally = entry.tally ? joinTallies(entry.tally, tally) : tally;
    assert.equal(entry.tally.from, 0, 'The first fights are missing from a tally.');
    if (tally.failure) continue;
    if (!reused) intake.fights += (tally.to - tally.from) * entry.fightsPerIteration;
    if (tally.to < entry.iterations) continue;
    if (reused) intake.reusedCells += entry.cells;
    else if (entry.reusable) intake.keep.push([entry.key, entry.tally]);
  }
  assert(
    distinct.every((entry) => reached(entry) >= entry.waveTo),
    'Some jobs of the last wave were not handed in.',
  );
  return intake;
}
