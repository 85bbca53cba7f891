import type { Axis } from '@quintain/contracts';
import { Refusal, type Written } from '@quintain/model';
import { VariantBuilder } from './variant-builder';

/** A cell while its axes are being applied. */
export interface CellDraft {
  readonly build: string;
  encounter: string;
  readonly variant: VariantBuilder;
  /** The overrides that say where the cell is fought. Its baseline has them too. */
  readonly setting: Record<string, Written>;
  /** Why the cell cannot be fought. */
  fault?: Refusal;
}

/** An axis that can be counted and read at any place, without being expanded. */
export interface Dimension {
  readonly name: string;
  readonly size: number;
  /** The slot that it fills, in lower case. */
  readonly slot?: string;
  /** The paths whose values it replaces outright. */
  readonly paths: readonly string[];
  /** Whether those paths count on the lists above them staying as they are. */
  readonly positional?: boolean;
  /** Returns the cell's value on this axis. */
  apply(place: number, cell: CellDraft): Written;
}

export type AxisWith<Key extends string> = Extract<Axis, Record<Key, unknown>>;
