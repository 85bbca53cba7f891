// A formula is tuned by the factor in front of it: the 5 of `5 * power`, or else a new one, as in `1.1 * (a + b)`.
import { readValue } from '@quintain/catalog';
import { SECOND, WHOLE, type Expression, type Formula } from '@quintain/model';
import type { Knob } from '../knob';
import { numbersIn, withNumber, type FormulaNumber } from '../search/formula-numbers';

export interface Factor {
  readonly value: number;
  readonly line: Pick<Knob, 'read' | 'snap'>;
  /** The formula's text with another factor. */
  write(value: number): string;
}

const UNITS = { number: ['amount', 1], share: ['percent', WHOLE], seconds: ['time', SECOND] } as const;

function leadingNumber(node: Expression): FormulaNumber | undefined {
  if (node.kind === 'number') return node;
  const isProduct = node.kind === 'operation' && (node.operator === '*' || node.operator === '/');
  return isProduct ? leadingNumber(node.operands[0]!) : undefined;
}

export function factorOf(held: Formula): Factor {
  const leading = leadingNumber(held.expression);
  const own = leading === numbersIn(held)[0] ? leading : undefined;
  const [kind, scale] = UNITS[own?.unit ?? 'number'];
  return {
    value: own?.value ?? 1,
    line: {
      read: (written, place) => (readValue({ kind }, written, place) as number) / scale,
      snap: (value) => Number(value.toPrecision(12)),
    },
    write(value) {
      if (own) return withNumber(held, 0, value).formula;
      if (value === 1) return held.formula;
      return held.expression.kind === 'operation'
        ? `${value} * (${held.formula})`
        : `${value} * ${held.formula}`;
    },
  };
}
