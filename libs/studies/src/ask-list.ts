import type { Series, Watch } from '@quintain/model';
import { cellDetail, type Keyed } from '@quintain/simulation';
import type { Ask } from './study';

/** Gathers a turn's asks for cells that share a seed, their series and their iterations. */
export class AskList {
  readonly asks: Ask[] = [];
  private readonly places = new Map<Keyed, number>();
  private readonly terms: Omit<Ask, keyof Keyed>;

  constructor(seed: number, series: readonly Series[], effort: { iterations: number; resumeAt?: number }) {
    this.terms = {
      seed,
      detail: cellDetail(...series),
      iterations: effort.iterations,
      resumeAt: effort.resumeAt,
    };
  }

  /**
   * Returns where the answer will be among the next turn's tallies. The same object again gets the same place.
   * A `reference` is not a cell of its own.
   */
  add(matchup: Keyed, role: 'cell' | 'reference' = 'cell'): number {
    if (!this.places.has(matchup)) {
      const { scenario, scenarioKey } = matchup;
      const isCell = role === 'cell' && !this.terms.resumeAt;
      this.places.set(matchup, this.asks.push({ scenario, scenarioKey, ...this.terms, isCell }) - 1);
    }
    return this.places.get(matchup)!;
  }

  /** The same fights, for a tally of this alone. */
  addWatch({ scenario, scenarioKey }: Keyed, watch: Watch): number {
    const detail = { kind: 'watch', watch } as const;
    return this.asks.push({ scenario, scenarioKey, ...this.terms, detail, isCell: !this.terms.resumeAt }) - 1;
  }
}
