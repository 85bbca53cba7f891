import { formatValue, readValue, valueAt, type PackCatalog } from '@quintain/catalog';
import { Refusal, type FieldType } from '@quintain/model';

type Quantity = string | number;

/** A number in a pack, seen as a line along which a study can move. */
export interface Knob {
  /** To held units. Bounds are left to the catalog, since a step may be negative where a value may not. */
  read(written: Quantity, path: string): number;
  write(held: number): Quantity;
  /** The nearest value that can be held, without floating-point dust. */
  snap(held: number, digits?: number): number;
}

function unbounded(type: FieldType): FieldType | undefined {
  switch (type.kind) {
    case 'percent':
    case 'time':
    case 'distance':
    case 'count':
      return { kind: type.kind };
    case 'amount':
      return { ...type, min: undefined, max: undefined, limit: undefined };
    case 'range':
      return { kind: 'amount' };
    default:
      return undefined;
  }
}

export function knobAt(catalog: PackCatalog, path: string): Knob {
  const type = unbounded(valueAt(catalog, path).type);
  if (!type) throw Refusal.of('invalid-value', path, `${path} is not a number, so it has no range.`);
  return {
    read: (written, where) => readValue(type, written, where) as number,
    write: (held) => formatValue(type, held) as Quantity,
    snap: (held, digits = 14) =>
      (type.kind === 'amount' ? Number(held.toPrecision(digits)) : Math.round(held)) + 0,
  };
}
