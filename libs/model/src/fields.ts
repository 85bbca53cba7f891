import type { Section } from './catalog';

/** In the held unit, edges included. */
export interface Bounds {
  readonly min?: number;
  readonly max?: number;
}

/** How a value is written in a pack. Plain data, so that an editor can draw it. */
export type FieldType =
  | ({ readonly kind: 'percent' | 'distance' | 'amount' | 'range' | 'count' } & Bounds)
  | ({ readonly kind: 'time'; readonly forever?: boolean; readonly period?: boolean } & Bounds)
  | { readonly kind: 'position' | 'text' | 'flag' | 'tag' }
  | { readonly kind: 'choice'; readonly options: readonly string[] }
  | { readonly kind: 'reference'; readonly section: Section }
  | { readonly kind: 'list'; readonly item: FieldType }
  | { readonly kind: 'map'; readonly value: FieldType }
  | { readonly kind: 'record'; readonly fields: FieldTable }
  | {
      /** A record whose field `by` picks further fields. */
      readonly kind: 'variant';
      readonly by: string;
      readonly fields: FieldTable;
      readonly variants: Readonly<Record<string, FieldTable>>;
    }
  /** One type when written as a plain value, another when written as a map. */
  | { readonly kind: 'either'; readonly plain: FieldType; readonly map: FieldType };

/** A value as a pack writes it. */
export type Written =
  string | number | boolean | null | readonly Written[] | { readonly [key: string]: Written };

export interface Field {
  readonly type: FieldType;
  readonly doc: string;
  readonly required?: boolean;
  readonly default?: Written;
}

export type FieldTable = Readonly<Record<string, Field>>;

/** A table with exactly the fields of `Held`. */
export type FieldsOf<Held> = { readonly [Name in keyof Held]-?: Field };

export function required(type: FieldType, doc: string): Field {
  return { type, doc, required: true };
}

export function optional(type: FieldType, doc: string): Field {
  return { type, doc };
}

export function defaulted(type: FieldType, written: Written, doc: string): Field {
  return { type, doc, default: written };
}

/** Shorthands for field types. */
export const of = {
  percent: (bounds: Bounds = {}): FieldType => ({ kind: 'percent', ...bounds }),
  time: (bounds: Bounds = { min: 0 }): FieldType => ({ kind: 'time', ...bounds }),
  /** A time at which something repeats: at least `LIMITS.shortestPeriodMicroseconds`. */
  period: (): FieldType => ({ kind: 'time', period: true }),
  distance: (bounds: Bounds = { min: 0 }): FieldType => ({ kind: 'distance', ...bounds }),
  amount: (bounds: Bounds = { min: 0 }): FieldType => ({ kind: 'amount', ...bounds }),
  count: (bounds: Bounds = { min: 0 }): FieldType => ({ kind: 'count', ...bounds }),
  flag: (): FieldType => ({ kind: 'flag' }),
  tag: (): FieldType => ({ kind: 'tag' }),
  choice: (options: readonly string[]): FieldType => ({ kind: 'choice', options }),
  reference: (section: Section): FieldType => ({ kind: 'reference', section }),
  list: (item: FieldType): FieldType => ({ kind: 'list', item }),
  record: (fields: FieldTable): FieldType => ({ kind: 'record', fields }),
  either: (plain: FieldType, map: FieldType): FieldType => ({ kind: 'either', plain, map }),
};
