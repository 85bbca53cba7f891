// The numbers behind a slider. Checking a value is the service's job, so whatever is not plain here has no slider.
import { MILLISECOND, SECOND, UNIT, WHOLE, type FieldType } from '@quintain/model';
import { textOf, type Value } from '../draft/written';

/** For each kind: the held size of each written unit, the usual one first, and a span to slide over from 0. */
const KINDS = new Map<FieldType['kind'], { units: Map<string, number>; span: number }>([
  ['percent', { units: new Map([['%', WHOLE / 100]]), span: WHOLE }],
  [
    'time',
    {
      units: new Map([
        ['s', SECOND],
        ['ms', MILLISECOND],
        ['min', 60 * SECOND],
      ]),
      span: 10 * SECOND,
    },
  ],
  ['distance', { units: new Map([['', UNIT]]), span: 10 * UNIT }],
  ['amount', { units: new Map([['', 1]]), span: 100 }],
  ['count', { units: new Map([['', 1]]), span: 10 }],
]);

/** A slider reaches this many times the stored value. */
const REACH = 3;
const LEAST_STEPS = 100;

export interface Scale {
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly value: number;
  readonly written: (position: number) => string | number;
}

/** Text that is exactly a number is written as one. */
export function parseTyped(text: string): Value {
  const trimmed = text.trim();
  if (trimmed === '') return undefined;
  return /^-?(\d+\.?\d*|\.\d+)$/.test(trimmed) ? Number(trimmed) : trimmed;
}

function read(units: Map<string, number>, value: Value): { held: number; unit: string } | undefined {
  const [, digits, written = ''] = /^(-?\d*\.?\d+)\s*([%a-z]*)$/.exec(textOf(value).trim()) ?? [];
  const unit = Number(digits) === 0 && written === '' ? [...units.keys()][0]! : written;
  return digits !== undefined && units.has(unit)
    ? { held: Number(digits) * units.get(unit)!, unit }
    : undefined;
}

/** Laid out around the stored value and in its unit, so that it holds still while it is dragged. */
export function scaleOf(type: FieldType, stored: Value, current: Value): Scale | undefined {
  // A pack's own stat, or a curve's point, may be written either way.
  const isShare = type.kind === 'amount' && type.or !== undefined && textOf(stored).endsWith('%');
  const kind = KINDS.get(isShare ? 'percent' : type.kind);
  const anchor = kind && (read(kind.units, stored) ?? read(kind.units, current));
  if (!kind || !anchor) return undefined;
  const { unit } = anchor;
  const size = kind.units.get(unit)!;
  const bounds = type as Extract<FieldType, { kind: 'time' }>;
  const reach = REACH * Math.abs(anchor.held) || kind.span;
  // A limit is only as far as the engine goes, which is far past what anyone tunes.
  const high = Math.min(bounds.max ?? reach, bounds.limit?.max ?? Infinity) / size;
  const low = Math.max(bounds.min ?? (bounds.period ? 0 : -reach), bounds.limit?.min ?? -Infinity) / size;
  const finest = type.kind === 'amount' ? 0 : 1 / size;
  const step = Math.max(finest, Number(`1e${Math.floor(Math.log10((high - low) / LEAST_STEPS))}`));
  return {
    min: bounds.period ? Math.max(step, MILLISECOND / size) : low,
    max: high,
    step,
    value: (read(kind.units, current) ?? anchor).held / size,
    written: (position) => (unit === '' ? position : `${position}${unit}`),
  };
}
