import type { Stat } from '@quintain/model';
import type { ModifierRow } from '../rows';
import type { Term } from '../terms/term';

/** What working out a sheet's facts has shown: the terms that a fight reads, and why it reads no other stat. */
export class Notes {
  /** Those with a line in an explanation. A `quiet` one has it only if something moves it. */
  readonly figures: { readonly term: Term; readonly quiet: boolean }[] = [];
  readonly terms: Term[] = [];
  private readonly reasons = new Map<Stat, (row: ModifierRow) => string>();

  readonly show = (term: Term, quiet = false): Term => {
    if (!this.terms.includes(term)) this.figures.push({ term, quiet });
    return this.read(term);
  };

  /** For a term that has no line of its own. */
  readonly read = (term: Term): Term => {
    this.terms.push(term);
    return term;
  };

  /** Says why a row of this stat does nothing, should it be in none of the terms. */
  otherwise(stat: Stat, reason: string | ((row: ModifierRow) => string)): void {
    this.reasons.set(stat, typeof reason === 'string' ? () => reason : reason);
  }

  whyUnread(row: ModifierRow): string | undefined {
    return this.reasons.get(row.stat)?.(row);
  }
}
