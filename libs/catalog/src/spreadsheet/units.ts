// Between a column's bare numbers and a pack's quantities.
import type { ColumnMap, ColumnUnit } from '@quintain/contracts';
import { SECOND, type FieldType } from '@quintain/model';
import { tidyNumber, UNIT_SIZES } from '@quintain/sheets';
import { formatQuantity, readQuantity, type Quantity } from '../reading/quantities';
import { scalar } from '../syntax/nodes';

const QUANTITY = /^([-+−]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*([%a-zµμ]*)$/i;

export function splitQuantity(text: string): { number: number; unit: string } | undefined {
  const [, digits, unit] = QUANTITY.exec(text) ?? [];
  return digits === undefined ? undefined : { number: Number(digits.replace('−', '-')), unit: unit! };
}

export function takesUnit(type: FieldType, unit: ColumnUnit): boolean {
  const kind = type.kind === 'amount' ? (type.or ?? type.kind) : type.kind;
  if (kind === 'any') return true;
  if (unit === 'units') return kind !== 'time' && kind !== 'percent';
  if (unit === 'share') return kind !== 'time';
  return kind === (unit === '%' ? 'percent' : 'time');
}

/** A cell's number with its column's unit and scale. One that has a unit of its own keeps it. */
export function fromColumn(text: string, type: FieldType, { unit, scale }: ColumnMap): string {
  const cell = splitQuantity(text);
  if (!cell || (cell.unit !== '' && cell.unit !== '%') || (!unit && !scale)) return text;
  const isShare = unit === 'share' && cell.unit === '' && takesUnit(type, '%');
  const suffix = isShare ? '%' : cell.unit || (unit === 'share' || unit === 'units' ? '' : (unit ?? ''));
  const spelled = `${tidyNumber(cell.number * (scale ?? 1) * (isShare ? 100 : 1))}${suffix}`;
  if (!scale || !['time', 'percent', 'distance'].includes(type.kind)) return spelled;
  // Seven frames have endless decimals, and the pack would warn of them ever after.
  const { value, fault } = readQuantity(type as Quantity, scalar(spelled));
  return fault?.code === 'rounded' ? String(formatQuantity((type as Quantity).kind, value!)) : spelled;
}

/** A pack's quantity as a bare number of the column. Nothing for what is no quantity, or needs its own unit there. */
export function toColumn(text: string, { unit, scale = 1 }: ColumnMap): number | undefined {
  const held = splitQuantity(text);
  if (!held || (held.unit !== '' && !unit)) return undefined;
  const size = held.unit === '' ? 1 : held.unit === '%' ? 0.01 : undefined;
  const base = size ? held.number * size : readQuantity({ kind: 'time' }, scalar(text)).value! / SECOND;
  return Number.isNaN(base) ? undefined : base / (unit ? UNIT_SIZES[unit] : 1) / scale;
}
