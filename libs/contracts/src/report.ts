import type { Diagnostic } from '@quintain/model';
import type { Outline, SweepLayout } from './browsing';
import type { Calibration } from './calibration';
import type { Explanation } from './explanation';
import type { StoredWork } from './service';
import type { Replay } from './simulation';
import type { Cell } from './sweep';

export type ReportSubject =
  | {
      readonly kind: 'work';
      readonly work: StoredWork;
      readonly sweep?: { layout: SweepLayout; cells: Cell[] };
    }
  | { readonly kind: 'replay'; readonly result: Replay }
  | { readonly kind: 'explanation'; readonly result: Explanation }
  | { readonly kind: 'calibration'; readonly result: Calibration }
  | { readonly kind: 'check'; readonly result: readonly Diagnostic[] };

/** All that the dashboard needs to show one answer without a service. */
export interface ReportData {
  readonly subject: ReportSubject;
  readonly outlines: readonly Outline[];
}

/** A report's pictures need none of a cell's histograms, which are most of its size. */
export function withoutHistograms(cell: Cell): Cell {
  const fields = Object.entries(cell).map(([name, value]: [string, unknown]) => [
    name,
    typeof value === 'object' && value && 'histogram' in value ? { ...value, histogram: [] } : value,
  ]);
  return Object.fromEntries(fields) as Cell;
}
