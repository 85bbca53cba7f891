// The kinds of term, and the instructions that each comes down to.
import type { FunctionName, Operator } from '@quintain/model';
import { apply, Op, takesOne } from './arithmetic';
import type { Term } from './term';

export type Operation =
  | Operator
  | FunctionName
  // Leaves.
  | 'number'
  | 'reading'
  // These pass their operand on. The last three also check it.
  | 'label'
  | 'figure'
  | 'limit'
  | 'formula'
  | 'condition'
  // The engine's own arithmetic.
  | 'range'
  | 'sum'
  | 'product'
  | 'over'
  | 'atLeast'
  | 'atMost';

type Plain = Exclude<Operation, 'number' | 'reading' | 'label' | 'figure' | 'if' | 'clamp' | 'range'>;

/** One of several operands takes its instruction on each in turn. */
const INSTRUCTIONS: Readonly<Record<Plain, Op>> = {
  '+': Op.Add,
  sum: Op.Add,
  '-': Op.Subtract,
  '*': Op.Multiply,
  product: Op.Multiply,
  '/': Op.Divide,
  over: Op.Over,
  '^': Op.Power,
  max: Op.Max,
  atLeast: Op.Max,
  min: Op.Min,
  atMost: Op.Min,
  '<': Op.Less,
  '<=': Op.AtMost,
  '>': Op.Greater,
  '>=': Op.AtLeast,
  '==': Op.Equal,
  '!=': Op.Unequal,
  and: Op.And,
  or: Op.Or,
  not: Op.Not,
  negate: Op.Negate,
  abs: Op.Abs,
  floor: Op.Floor,
  ceil: Op.Ceil,
  round: Op.Round,
  curve: Op.Curve,
  formula: Op.Formula,
  condition: Op.Condition,
  limit: Op.Limit,
};

export const instructionOf = (operation: Operation): Op | undefined => INSTRUCTIONS[operation as Plain];

/** Works with numbers to fold a term, and with steps to write a program for it. */
export interface Calculator<Value> {
  /** One end of an operand's range. */
  operand(term: Term, high: boolean): Value;
  apply(op: Op, a: Value, b: Value, term: Term): Value;
}

/** One end of a term that has operands. */
export function calculate<Value>(term: Term, high: boolean, by: Calculator<Value>): Value {
  const { operation, operands } = term;
  let value = by.operand(operands[0]!, high);
  if (operation === 'label' || operation === 'figure') return value;
  if (operation === 'range')
    return by.apply(high ? Op.Max : Op.Min, value, by.operand(operands[1]!, high), term);
  if (operation === 'if' || operation === 'clamp') {
    const [second, third] = [by.operand(operands[1]!, high), by.operand(operands[2]!, high)];
    return operation === 'clamp'
      ? by.apply(Op.Min, by.apply(Op.Max, value, second, term), third, term)
      : by.apply(Op.Add, by.apply(Op.Then, value, second, term), by.apply(Op.Else, value, third, term), term);
  }
  const op = instructionOf(operation)!;
  if (takesOne(op)) return by.apply(op, value, value, term);
  for (let index = 1; index < operands.length; index++)
    value = by.apply(op, value, by.operand(operands[index]!, high), term);
  return operation === 'sum' && term.unit === 'share' ? by.apply(Op.RoundShare, value, value, term) : value;
}

const FOLDER: Calculator<number> = {
  operand: (term, high) => (high ? term.high : term.low),
  apply: (op, a, b, term) => apply(op, a, b, term, true),
};

/** Works out a term whose operands are constants. */
export function fold(term: Term): void {
  term.low = calculate(term, false, FOLDER);
  term.high = term.isRange ? calculate(term, true, FOLDER) : term.low;
}
