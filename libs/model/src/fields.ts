import type { Section } from './catalog';
import { isFormula, type FormulaScope } from './formula';
import { WHOLE } from './units';

/** In the held unit, edges included. */
export interface Bounds {
  readonly min?: number;
  readonly max?: number;
  /** Past these a value is `limit-exceeded`: it makes sense, but the engine does not go that far. */
  readonly limit?: Pick<Bounds, 'min' | 'max'>;
}

interface Computable {
  /** Present if a formula may stand for the value. It says what that may read. */
  readonly formula?: FormulaScope;
}

/** How a value is written in a pack. Plain data, so that an editor can draw it. */
export type FieldType =
  | ({ readonly kind: 'percent' | 'distance' | 'range' | 'count' } & Bounds & Computable)
  /** With `or`, it may also be written as a time or a percentage, and is then held in seconds or as a share. */
  | ({ readonly kind: 'amount'; readonly or?: 'time' | 'percent' | 'any' } & Bounds & Computable)
  | ({ readonly kind: 'time'; readonly forever?: boolean; readonly period?: boolean } & Bounds & Computable)
  | { readonly kind: 'position' | 'text' | 'tag' }
  | ({ readonly kind: 'flag' } & Computable)
  /** `plus` names what a pack adds to the options. */
  | { readonly kind: 'choice'; readonly options: readonly string[]; readonly plus?: OwnOptions }
  | { readonly kind: 'reference'; readonly section: Section; readonly orParty?: boolean }
  /** The bounds are on its length. `or` is a word that may stand for the list, and is held as it is. */
  | ({ readonly kind: 'list'; readonly item: FieldType; readonly or?: string } & Bounds)
  | { readonly kind: 'map'; readonly value: FieldType }
  /** `plus` names what a pack adds to the fields. Anywhere in one that is `strict`, an unknown key is an error. */
  | {
      readonly kind: 'record';
      readonly fields: FieldTable;
      readonly plus?: OwnOptions;
      readonly strict?: boolean;
      /** Whether a slip from even a short field's name is an error. */
      readonly guardsShortNames?: boolean;
    }
  | {
      /** A record whose field `by` picks further fields. */
      readonly kind: 'variant';
      readonly by: string;
      readonly fields: FieldTable;
      readonly variants: Readonly<Record<string, FieldTable>>;
      readonly strict?: boolean;
      /** Whether a field of another variant is an error, even where an unknown key is not. */
      readonly exclusive?: boolean;
      /** What each variant is. */
      readonly docs?: Readonly<Record<string, string>>;
    }
  /** One type when written as a plain value, another when written as a map or a list. */
  | { readonly kind: 'either'; readonly plain: FieldType; readonly map: FieldType };

export type OwnOptions = 'stats' | 'damageTypes' | 'resources' | 'events';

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

/** Which of its two types a value of this shape has. */
export function sideOf(
  type: Extract<FieldType, { kind: 'either' }>,
  shape: 'scalar' | 'list' | 'map',
): FieldType {
  return shape === (type.map.kind === 'list' ? 'list' : 'map') ? type.map : type.plain;
}

/** For a value as it is written or held. */
export function shapeOf(value: unknown): 'scalar' | 'list' | 'map' {
  if (typeof value !== 'object' || value === null || isFormula(value)) return 'scalar';
  return Array.isArray(value) ? 'list' : 'map';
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
  choice: (options: readonly string[], plus?: OwnOptions): FieldType => ({
    kind: 'choice',
    options,
    ...(plus && { plus }),
  }),
  /** The same type, or a formula. */
  computed: (type: FieldType, formula: FormulaScope): FieldType => ({ ...type, formula }) as FieldType,
  /** One value, or a low and a high one. */
  span: (end: FieldType): FieldType => of.either(end, of.list(end, { min: 2, max: 2 })),
  reference: (section: Section): FieldType => ({ kind: 'reference', section }),
  list: (item: FieldType, length: Bounds = {}): FieldType => ({ kind: 'list', item, ...length }),
  record: (fields: FieldTable, plus?: OwnOptions): FieldType => ({
    kind: 'record',
    fields,
    ...(plus && { plus }),
  }),
  closelySpelled: (type: FieldType): FieldType => ({ ...type, guardsShortNames: true }) as FieldType,
  strict: (type: FieldType): FieldType => ({ ...type, strict: true }) as FieldType,
  either: (plain: FieldType, map: FieldType): FieldType => ({ kind: 'either', plain, map }),
};
