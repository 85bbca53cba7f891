// The numbers in the conditions of a priority list.
import { formatValue } from '@quintain/catalog';
import { CONDITIONS } from '@quintain/mechanics';
import { isFormula, WHOLE, type FieldType, type Formula, type ListedSkill } from '@quintain/model';
import { markedText, numbersIn, numberText, withNumber, type FormulaNumber } from './formula-numbers';

type When = ListedSkill['when'];

export interface Threshold {
  /** The entry whose condition holds it. */
  readonly entry: number;
  readonly name: string;
  /** As the build has it. */
  readonly value: number;
  /** Values worth trying in place of this one: a coarse look at the whole range, and its near neighbors. */
  around(value: number): number[];
  put(when: When, value: number): When;
  write(value: number): string;
}

const FACTORS = [0, 0.25, 0.5, 0.75, 0.9, 1.1, 1.25, 1.5, 2, 3, 5];

function steps(count: number, size: number): number[] {
  return Array.from({ length: count + 1 }, (_, step) => step * size);
}

function valuesNear(type: FieldType, value: number): number[] {
  const scaled = FACTORS.map((factor) => Math.round(Number((value * factor).toPrecision(2))));
  if (type.kind === 'count') return [...steps(10, 1), ...scaled, value - 1, value + 1];
  if (type.kind !== 'percent') return scaled;
  return [...steps(10, WHOLE / 10), ...[-5, -2, -1, 1, 2, 5].map((points) => value + (points * WHOLE) / 100)];
}

function thresholdsIn(type: FieldType, held: unknown, path: readonly string[], entry: number): Threshold[] {
  if (type.kind === 'either')
    return thresholdsIn(typeof held === 'object' ? type.map : type.plain, held, path, entry);
  if (type.kind === 'record' && typeof held === 'object' && held !== null) {
    return Object.entries(type.fields).flatMap(([name, field]) =>
      thresholdsIn(field.type, (held as Record<string, unknown>)[name], [...path, name], entry),
    );
  }
  if (typeof held !== 'number') return [];
  const { min = 0, max = Infinity } = type as { min?: number; max?: number };
  const put = (into: unknown, [name, ...rest]: readonly string[], value: number): unknown =>
    name === undefined
      ? value
      : { ...(into as object), [name]: put((into as Record<string, unknown>)[name], rest, value) };
  return [
    {
      entry,
      name: path.join('.'),
      value: held,
      around: (value) => [...new Set(valuesNear(type, value))].filter((near) => near >= min && near <= max),
      put: (when, value) => put(when, path, value) as When,
      write: (value) => String(formatValue(type, value) as string | number),
    },
  ];
}

function valuesNearNumber({ unit }: FormulaNumber, value: number): number[] {
  const scaled = FACTORS.map((factor) => value * factor);
  const near =
    unit === 'share'
      ? [...steps(10, 0.1), ...[-5, -2, -1, 1, 2, 5].map((points) => value + points / 100)]
      : [
          ...steps(10, unit === 'seconds' ? 0.5 : 1),
          ...scaled.map((one) => Number(one.toPrecision(2))),
          value - 1,
          value + 1,
        ];
  const most = unit === 'share' && value <= 1 ? 1 : Infinity;
  const isWhole = unit === 'number' && Number.isInteger(value);
  return [...new Set(near.map((one) => Number(one.toFixed(isWhole ? 0 : 4))))].filter(
    (one) => one >= 0 && one <= most,
  );
}

function thresholdsInFormula(when: Formula, entry: number): Threshold[] {
  return numbersIn(when).map((number, index) => ({
    entry,
    name: `the number in \`${markedText(when, index)}\``,
    value: number.value,
    around: (value) => valuesNearNumber(number, value),
    put: (held, value) => (value === number.value ? held : withNumber(held as Formula, index, value)),
    write: (value) => numberText({ ...number, value }),
  }));
}

export function thresholdsOf(entries: readonly ListedSkill[]): Threshold[] {
  return entries.flatMap(({ when }, entry) => {
    if (typeof when !== 'object') return [];
    if (isFormula(when)) return thresholdsInFormula(when, entry);
    return [...CONDITIONS].flatMap(([name, { type }]) => thresholdsIn(type, when[name], [name], entry));
  });
}
