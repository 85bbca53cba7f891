import { FOREVER, LIMITS, MILLISECOND, SECOND, UNIT, WHOLE } from '@quintain/model';
import type { Bounds, FieldType } from '@quintain/model';
import { describe, textOf, type Node } from '../syntax/nodes';
import type { Fault } from '../tables/checks';

export type Quantity = Extract<
  FieldType,
  { kind: 'percent' | 'distance' | 'amount' | 'range' | 'count' | 'time' }
>;
type Kind = Quantity['kind'];

/** A warning comes with a value. An error has none. */
export interface QuantityReading {
  readonly value?: number;
  readonly fault?: Omit<Fault, 'field'>;
}

const MINUTE = 60 * SECOND;
const bare = (scale: number): Map<string, number> => new Map([['', scale]]);
const TIME_UNITS: [names: string[], microseconds: number][] = [
  [['us', 'µs', 'μs'], 1],
  [['ms'], MILLISECOND],
  [['s', 'sec', 'secs', 'second', 'seconds'], SECOND],
  [['min', 'mins', 'minute', 'minutes'], MINUTE],
  [['h', 'hour', 'hours'], 60 * MINUTE],
];

export const TIME_UNIT_NAMES = TIME_UNITS.flatMap(([names]) => names);

/** How many held units each written unit is. */
const SCALES: Readonly<Record<Kind, ReadonlyMap<string, number>>> = {
  percent: new Map([['%', WHOLE / 100]]),
  time: new Map(TIME_UNITS.flatMap(([names, scale]) => names.map((name) => [name, scale]))),
  distance: bare(UNIT),
  amount: bare(1),
  range: bare(1),
  count: bare(1),
};

export const EXPECTED: Readonly<Record<Kind, string>> = {
  percent: 'a percentage such as 25%',
  time: 'a time such as 0.5s, 500ms or 3min',
  distance: 'a distance such as 1.5',
  amount: 'a number',
  range: 'a number, or a range such as [80, 120]',
  count: 'a whole number',
};

/** As an East Asian keyboard types digits and signs. */
const FULL_WIDTH = /[！-～]/g;
const NUMBER_AND_UNIT = /^([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|[-+]?\.inf)\s*([%a-zµμ]*)$/;

export function formatQuantity(kind: Kind, held: number): string | number {
  if (kind === 'percent') return `${held / (WHOLE / 100)}%`;
  if (kind === 'time') return held >= FOREVER ? 'forever' : `${held / SECOND}s`;
  return kind === 'distance' ? held / UNIT : held;
}

function missingUnit(kind: Kind, number: number): QuantityReading {
  const readings =
    kind === 'percent'
      ? `${number}% or ${Number((number * 100).toPrecision(12))}%`
      : `${number}s or ${number}ms`;
  return { fault: { code: 'missing-unit', message: `${number} needs a unit: it could mean ${readings}.` } };
}

export function outside(
  value: number,
  { min = -Infinity, max = Infinity }: Bounds,
): ['least' | 'most', number] | undefined {
  if (value < min) return ['least', min];
  return value > max ? ['most', max] : undefined;
}

function boundsFault(type: Quantity, value: number, node: Node): QuantityReading['fault'] {
  const format = (edge: number): string | number =>
    edge === LIMITS.amount ? '1e15' : formatQuantity(type.kind, edge);
  const senseless = outside(value, type);
  if (senseless) {
    const [side, edge] = senseless;
    const meantPercent = type.kind === 'amount' && type.or === 'percent' && value > 1 && value <= 100;
    const hint = meantPercent && !textOf(node)?.includes('%') ? ` Did you mean ${value}%?` : '';
    return { message: `This must be at ${side} ${format(edge)}, but it is ${describe(node)}.${hint}` };
  }
  const min = type.kind === 'time' && type.period ? LIMITS.shortestPeriodMicroseconds : -LIMITS.amount;
  const past = outside(value, { min, max: LIMITS.amount, ...type.limit });
  if (!past) return undefined;
  return {
    code: 'limit-exceeded',
    message: `${describe(node)} is past the limit: at ${past[0]} ${format(past[1])}.`,
  };
}

function scaleOf(type: Quantity, unit: string): number | undefined {
  if (type.kind !== 'amount' || !type.or || unit === '') return SCALES[type.kind].get(unit);
  return (
    (type.or === 'time' ? undefined : SCALES.percent.get(unit)) ??
    (type.or === 'percent' ? undefined : timeScale(unit))
  );
}

/** The microseconds in a unit of time. */
export function timeScale(unit: string): number | undefined {
  return SCALES.time.get(unit);
}

/** Whether it is text that was not meant as one number. A decimal comma and a flag get a number's own message. */
export function isFormulaText(node: Node): boolean {
  const text = plainText(node);
  return (
    text !== '' &&
    !NUMBER_AND_UNIT.test(text) &&
    !/^(true|false|forever|\.nan|[-+]?[\d.]+(,\d+)+\s*[%a-z]*)$/.test(text)
  );
}

function plainText(node: Node): string {
  return (textOf(node) ?? '')
    .replace(FULL_WIDTH, (char) => char.normalize('NFKC'))
    .replace('−', '-')
    .trim()
    .toLowerCase();
}

export function readQuantity(type: Quantity, node: Node): QuantityReading {
  const { kind } = type;
  const text = plainText(node);
  if (kind === 'time' && type.forever && text === 'forever') return { value: FOREVER };
  const [, digits, unit = ''] = NUMBER_AND_UNIT.exec(text) ?? [];
  const number = Number(digits?.replace('.inf', 'Infinity'));
  const scale = number === 0 && unit === '' ? 1 : scaleOf(type, unit);
  if (digits !== undefined && unit === '' && scale === undefined) return missingUnit(kind, number);
  if (digits === undefined || scale === undefined || (kind === 'count' && Math.floor(number) !== number)) {
    const hint = /\d,\d/.test(text) ? ' Write decimals with a point, and no thousands separator.' : '';
    return { fault: { message: `This must be ${EXPECTED[kind]}, but it is ${describe(node)}.${hint}` } };
  }
  let exact = number * scale;
  if (kind === 'amount' && unit !== '') exact /= unit === '%' ? WHOLE : SECOND;
  const whole = kind !== 'amount' && kind !== 'range';
  // Adding 0 turns -0 into 0.
  const value = (whole ? Math.sign(exact) * Math.round(Math.abs(exact)) : exact) + 0;
  const fault = boundsFault(type, value, node);
  if (fault) return { fault };
  if (Math.abs(value - exact) <= Math.abs(exact) * 1e-14) return { value };
  const message = `${describe(node)} is finer than can be held, so it is ${formatQuantity(kind, value)}.`;
  return { value, fault: { code: 'rounded', severity: 'warning', message } };
}
