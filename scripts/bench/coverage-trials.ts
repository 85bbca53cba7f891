// A process that fights one of the misleading packs on many seeds, and prints how often each interval held the truth.
import { catalog, simulation, statistics, studies } from './engine';
import { HASTE, HEALER, LUCK_PACKS } from './luck-packs';

/** How many of the seeds' intervals held the truth, and their squared half-widths, summed. */
export type Coverage = Record<'adjusted' | 'plain', { held: number; squares: number }>;
export type Trials = Record<'mean' | 'difference', Coverage>;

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

const runs = Array.from({ length: seeds }, (_, seed) => {
  const [before, after] = matchups.map((matchup) =>
    simulation.fightRange({
      ...matchup,
      seed: seed + 1,
      detail: simulation.cellDetail(series),
      from: 0,
      to: fights,
    }),
  );
  const { mean, sampleMean, stdev, ci95 } = simulation.distributionOf(before!, series)!;
  const plainHalfWidth = (statistics.criticalT(statistics.ALPHA, fights - 1) * stdev) / Math.sqrt(fights);
  const gap = statistics.difference(
    simulation.estimateOf(after!, { series })!,
    simulation.estimateOf(before!, { series })!,
  );
  const readingOf = (estimate: typeof gap): Reading => ({
    ...estimate,
    halfWidth: statistics.halfWidth(estimate),
  });
  return {
    mean: {
      adjusted: { value: mean, halfWidth: ci95 },
      plain: { value: sampleMean!, halfWidth: plainHalfWidth },
    },
    difference: { adjusted: readingOf(gap), plain: readingOf({ ...gap, ...gap.methods?.plain }) },
  };
});

/** The truth is the plain mean over all seeds, which owes nothing to the adjustment and errs by a known amount. */
function coverageOf(figure: keyof Trials): Coverage {
  const { mean: truth } = statistics.momentsOf(runs.map((run) => run[figure].plain.value));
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
  JSON.stringify({ mean: coverageOf('mean'), difference: coverageOf('difference') } satisfies Trials),
);
