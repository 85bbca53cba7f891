import { cellDetail, type Keyed, type Series } from '@quintain/simulation';
import type { Ask } from './study';

/** Gathers a turn's asks for cells that share a seed, their series and their iterations. */
export class AskList {
  readonly asks: Ask[] = [];
  private readonly terms: Omit<Ask, keyof Keyed>;

  constructor(seed: number, series: readonly Series[], effort: { iterations: number; resumeAt?: number }) {
    this.terms = {
      seed,
      detail: cellDetail(...series),
      iterations: effort.iterations,
      resumeAt: effort.resumeAt,
    };
  }

  /** Returns where the answer will be among the next turn's tallies. A `reference` is not a cell of its own. */
  add({ scenario, scenarioKey }: Keyed, role: 'cell' | 'reference' = 'cell'): number {
    const isCell = role === 'cell' && !this.terms.resumeAt;
    return this.asks.push({ scenario, scenarioKey, ...this.terms, isCell }) - 1;
  }
}
