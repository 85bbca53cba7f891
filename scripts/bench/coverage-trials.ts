// A process that fights one of the misleading packs on many seeds, and prints how often each interval held the truth.
import type { Tally } from '@quintain/simulation';
import { catalog, simulation, statistics, studies } from './engine';
import { HASTE, HEALER, LUCK_PACKS } from './luck-packs';

/** How many of the seeds' intervals held the truth, and their squared half-widths, summed. */
export type Coverage = Record<'adjusted' | 'plain', { held: number; squares: number }>;
export type Trials = Record<'mean' | 'difference' | 'mean at a precision', Coverage>;

interface Reading {
  readonly value: number;
  readonly halfWidth: number;
}

const [name, ...counts] = process.argv.slice(2);
const [seeds, fights] = counts.map(Number) as [number, number];
const series = name === HEALER ? 'healing' : 'dps';
const pack = catalog.parsePack({ 'pack.json': JSON.stringify(LUCK_PACKS[name!]) });
const matchups = [{}, HASTE].map((set) =>
  studies.linkMatchup(catalog.loadCatalog(pack, set), 'hero', 'bout'),
);

const metric = { series } as const;

function fought(side: number, seed: number, from: number, to: number): Tally {
  const detail = simulation.cellDetail(series);
  return simulation.fightRange({ ...matchups[side]!, seed, detail, from, to });
}

/** One that takes a little more than `fights`, so that a run stops by a forecast. Seed 0 is not among those tried. */
const precision = simulation.precisionOf(fought(0, 0, 0, 1.25 * fights), metric);

/** The tally at `fights`, and the one at which a request for the precision stops, or else at twice `fights`. */
function looksOf(seed: number): { counted: Tally; precise: Tally } {
  let tally = fought(0, seed, 0, statistics.nextLook(0, fights));
  const looks = [tally];
  const isPrecise = (look: Tally): boolean =>
    look.to === 2 * fights || simulation.isPrecise(look, metric, precision);
  while (tally.to < fights || !looks.some(isPrecise)) {
    const isEnough = (count: number): boolean => simulation.precisionAt(tally, metric, count) <= precision;
    const to = statistics.lookToward(isEnough, tally.to, 2 * fights);
    looks.push((tally = simulation.joinTallies(tally, fought(0, seed, tally.to, to))));
  }
  return { counted: looks.find(({ to }) => to === fights)!, precise: looks.find(isPrecise)! };
}

function meansOf(tally: Tally): Record<keyof Coverage, Reading> {
  const { mean, sampleMean, stdev, ci95 } = simulation.distributionOf(tally, series)!;
  const plainHalfWidth = (statistics.criticalT(statistics.ALPHA, tally.to - 1) * stdev) / Math.sqrt(tally.to);
  return {
    adjusted: { value: mean, halfWidth: ci95 },
    plain: { value: sampleMean!, halfWidth: plainHalfWidth },
  };
}

const runs = Array.from({ length: seeds }, (_, index) => {
  const { counted: before, precise } = looksOf(index + 1);
  const after = fought(1, index + 1, 0, fights);
  const gap = statistics.difference(
    simulation.estimateOf(after, metric)!,
    simulation.estimateOf(before, metric)!,
  );
  const readingOf = (estimate: typeof gap): Reading => ({
    ...estimate,
    halfWidth: statistics.halfWidth(estimate),
  });
  return {
    mean: meansOf(before),
    'mean at a precision': meansOf(precise),
    difference: { adjusted: readingOf(gap), plain: readingOf({ ...gap, ...gap.methods?.plain }) },
  };
});

/** The truth is the plain mean over all seeds, which owes nothing to the adjustment and errs by a known amount. */
function coverageOf(figure: keyof Trials, truthOf = figure): Coverage {
  const { mean: truth } = statistics.momentsOf(runs.map((run) => run[truthOf].plain.value));
  const tally = (method: keyof Coverage): Coverage[keyof Coverage] => {
    const readings: Reading[] = runs.map((run) => run[figure][method]);
    return {
      held: readings.filter(({ value, halfWidth }) => Math.abs(value - truth) <= halfWidth).length,
      squares: readings.reduce((sum, { halfWidth }) => sum + halfWidth ** 2, 0),
    };
  };
  return { adjusted: tally('adjusted'), plain: tally('plain') };
}

console.log(
  JSON.stringify({
    mean: coverageOf('mean'),
    difference: coverageOf('difference'),
    'mean at a precision': coverageOf('mean at a precision', 'mean'),
  } satisfies Trials),
);
