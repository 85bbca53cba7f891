import type { Section } from './catalog';
import { WHOLE } from './units';

/** In the held unit, edges included. */
export interface Bounds {
  readonly min?: number;
  readonly max?: number;
  /** Past these a value is `limit-exceeded`: it makes sense, but the engine does not go that far. */
  readonly limit?: Pick<Bounds, 'min' | 'max'>;
}

/** How a value is written in a pack. Plain data, so that an editor can draw it. */
export type FieldType =
  | ({ readonly kind: 'percent' | 'distance' | 'range' | 'count' } & Bounds)
  /** With `or`, it may also be written as a time or a percentage, and is then held in seconds or as a share. */
  | ({ readonly kind: 'amount'; readonly or?: 'time' | 'percent' } & Bounds)
  | ({ readonly kind: 'time'; readonly forever?: boolean; readonly period?: boolean } & Bounds)
  | { readonly kind: 'position' | 'text' | 'flag' | 'tag' }
  | { readonly kind: 'choice'; readonly options: readonly string[] }
  | { readonly kind: 'reference'; readonly section: Section; readonly orParty?: boolean }
  /** The bounds are on its length. `or` is a word that may stand for the list, and is held as it is. */
  | ({ readonly kind: 'list'; readonly item: FieldType; readonly or?: string } & Bounds)
  | { readonly kind: 'map'; readonly value: FieldType }
  | { readonly kind: 'record'; readonly fields: FieldTable }
  | {
      /** A record whose field `by` picks further fields. */
      readonly kind: 'variant';
      readonly by: string;
      readonly fields: FieldTable;
      readonly variants: Readonly<Record<string, FieldTable>>;
      /** What each variant is. */
      readonly docs?: Readonly<Record<string, string>>;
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
  /** A word for what leaving the field out means, such as `all`. A pack may write it, and nothing is held. */
  readonly absent?: string;
  /** Fixed in code as `default`. A pack may repeat it but cannot change it, and nothing is held. */
  readonly identity?: boolean;
  /** Accepted so that like entries share their columns, but nothing reads it. */
  readonly unread?: boolean;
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

export function orElse(type: FieldType, absent: string, doc: string): Field {
  return { type, doc, absent };
}

/** Shorthands for field types. */
export const of = {
  percent: (bounds: Bounds = {}): FieldType => ({ kind: 'percent', ...bounds }),
  /** From 0% to 100%. */
  portion: (): FieldType => ({ kind: 'percent', min: 0, max: WHOLE }),
  time: (bounds: Bounds = { min: 0 }): FieldType => ({ kind: 'time', ...bounds }),
  /** A time at which something repeats: at least `LIMITS.shortestPeriodMicroseconds`. */
  period: (): FieldType => ({ kind: 'time', period: true }),
  distance: (bounds: Bounds = { min: 0 }): FieldType => ({ kind: 'distance', ...bounds }),
  amount: (bounds: Bounds = { min: 0 }): FieldType => ({ kind: 'amount', ...bounds }),
  count: (bounds: Bounds = { min: 0 }): FieldType => ({ kind: 'count', ...bounds }),
  range: (bounds: Bounds = { min: 0 }): FieldType => ({ kind: 'range', ...bounds }),
  position: (): FieldType => ({ kind: 'position' }),
  text: (): FieldType => ({ kind: 'text' }),
  flag: (): FieldType => ({ kind: 'flag' }),
  tag: (): FieldType => ({ kind: 'tag' }),
  choice: (options: readonly string[]): FieldType => ({ kind: 'choice', options }),
  reference: (section: Section): FieldType => ({ kind: 'reference', section }),
  list: (item: FieldType, length: Bounds = {}): FieldType => ({ kind: 'list', item, ...length }),
  record: (fields: FieldTable): FieldType => ({ kind: 'record', fields }),
  either: (plain: FieldType, map: FieldType): FieldType => ({ kind: 'either', plain, map }),
};
