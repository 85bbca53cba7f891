import type { Cell } from '@quintain/contracts';

/** A build this far from an encounter's median build is an outlier. */
export const OUTLYING = 0.25;
/** Among fewer builds, none can be said to stand apart. */
const FEWEST_BUILDS = 3;
/** A win rate this far below an encounter's best is marked, since DPS alone would flatter the build. */
const FRAGILE = 0.1;

export interface Standing {
  readonly cell: Cell;
  /** The metric as it counts in a rank, where dying never helps. */
  readonly score: Cell['score'];
  /** How far the score is from the median build's in this encounter, as a share of that. */
  readonly gap: number | null;
  readonly isOutlier: boolean;
  /** What its DPS hides: that it wins seldom, or else that it sometimes dies. */
  readonly risk: 'wins-less' | 'can-die' | null;
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

function riskOf({ winRate, diagnostics }: Cell, bestRate: number): Standing['risk'] {
  const dies = diagnostics.some(({ code }) => code === 'party-died');
  // Where every build loses, none is far below the best, so one that dies is held against winning always.
  if (winRate !== null && winRate < (dies ? 1 : bestRate) - FRAGILE) return 'wins-less';
  return dies ? 'can-die' : null;
}

/** A cell that an earlier version stored has only its metric. */
function scoreOf({ metric, score }: Cell): Cell['score'] {
  return metric ? (score ?? metric) : undefined;
}

export function standingsOf(cells: readonly Cell[]): Standing[] {
  const byEncounter = new Map<string, number[]>(cells.map(({ encounter }) => [encounter, []]));
  for (const cell of cells) {
    const score = scoreOf(cell);
    if (score) byEncounter.get(cell.encounter)!.push(score.value);
  }
  const medians = new Map([...byEncounter].map(([encounter, values]) => [encounter, median(values)]));
  const bestRates = new Map<string, number>();
  for (const { encounter, winRate } of cells)
    bestRates.set(encounter, Math.max(bestRates.get(encounter) ?? 0, winRate ?? 0));
  return cells.map((cell) => {
    const risk = riskOf(cell, bestRates.get(cell.encounter)!);
    const middle = medians.get(cell.encounter);
    const score = scoreOf(cell);
    if (!score || !middle) return { cell, score, risk, gap: null, isOutlier: false };
    const gap = score.value / middle - 1;
    const isClear = Math.abs(gap) - score.ci95 / middle > OUTLYING;
    return {
      cell,
      score,
      risk,
      gap,
      isOutlier: isClear && byEncounter.get(cell.encounter)!.length >= FEWEST_BUILDS,
    };
  });
}
