// How each build fares against all the others, in a sweep whose one axis is of rivals.
import type { Cell, Standing } from '@quintain/contracts';
import { rateReading } from '@quintain/simulation';

/** Weighted sums over a build's duels. */
export interface Ledger extends Omit<Standing, 'matchScore'> {
  weight: number;
}

export function openLedgers(builds: readonly string[]): Ledger[] {
  return builds.map((build) => ({ build, weight: 0, won: 0, lost: 0, drawn: 0, timedOut: 0, ci95: 0 }));
}

/**
 * A cell counts for its rival too. A pair that is fought from both sides counts half from each, so that no side's
 * advantage reaches the standings. A mirror says nothing, and is left out.
 */
export function enterCells(
  ledgers: readonly Ledger[],
  cells: readonly Cell[],
  rivals: readonly string[],
): void {
  const byBuild = new Map(ledgers.map((ledger) => [ledger.build, ledger]));
  const isRival = new Set(rivals);
  for (const { build, values, outcomes, iterations } of cells) {
    if (!outcomes || values.rival === build) continue;
    const { won, lost, drawn, timedOut } = outcomes;
    const other = byBuild.get(values.rival as string);
    const weight = other && isRival.has(build) ? 1 / 2 : 1;
    // Cells share their luck, so their errors are added, and not their variances.
    const ci95 = rateReading(won + (drawn + timedOut) / 2, iterations).halfWidth;
    const enter = (ledger: Ledger, shares: Omit<Ledger, 'build' | 'weight'>): void => {
      ledger.weight += weight;
      for (const name of Object.keys(shares) as (keyof typeof shares)[])
        ledger[name] += weight * shares[name];
    };
    enter(byBuild.get(build)!, { won, lost, drawn, timedOut, ci95 });
    if (other) enter(other, { won: lost, lost: won, drawn, timedOut, ci95 });
  }
}

/** The best first. A build with no duel but its mirror has no standing. */
export function standingsOf(ledgers: readonly Ledger[]): Standing[] {
  return ledgers
    .filter(({ weight }) => weight > 0)
    .map(({ build, weight, ...sums }) => ({
      build,
      matchScore: (sums.won + (sums.drawn + sums.timedOut) / 2) / weight,
      ci95: sums.ci95 / weight,
      won: sums.won / weight,
      lost: sums.lost / weight,
      drawn: sums.drawn / weight,
      timedOut: sums.timedOut / weight,
    }))
    .sort((a, b) => b.matchScore - a.matchScore);
}
