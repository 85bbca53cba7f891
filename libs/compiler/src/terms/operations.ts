// What each kind of term works out to. Folding and fighting both come here.
import { LIMITS, Refusal, type FunctionName, type Operator } from '@quintain/model';
import { READS_TARGET } from './readings';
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

/** Numbers that are equal on paper may differ by this share, and must still compare and round as on paper. */
const SLACK = 1e-9;
/** Shares are written with few digits, so their sums are kept to these, in whatever order they are added. */
const SHARE_DIGITS = 1e12;

/** -1, 0 or 1; or NaN, which a formula is refused for. */
function compare(one: number, other: number): number {
  if (one === other) return 0;
  const gap = one - other;
  return Math.abs(gap) <= SLACK * Math.max(1, Math.min(Math.abs(one), Math.abs(other))) ? 0 : Math.sign(gap);
}

const truth = (holds: boolean, checked: number): number => (Number.isNaN(checked) ? NaN : holds ? 1 : 0);
const nudge = (value: number): number => Math.min(1e-4, SLACK * Math.max(1, Math.abs(value)));

function add(one: number, other: number): number {
  const total = one + other;
  return Math.abs(total) < Math.abs(one) * 1e-13 ? 0 : total;
}

function alongCurve({ points }: Term, x: number): number {
  let [low, high] = [0, points.length - 1];
  if (x <= points[low]![0] || x >= points[high]![0]) return points[x <= points[low]![0] ? low : high]![1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (points[middle]![0] <= x) low = middle;
    else high = middle;
  }
  const [[x0, y0], [x1, y1]] = [points[low]!, points[high]!];
  return y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
}

function checkFinite(term: Term, value: number, hasTarget: boolean): number {
  if (Math.abs(value) <= LIMITS.amount) return value;
  if (!hasTarget && (term.reads & READS_TARGET) !== 0) return 0;
  if (Number.isFinite(value)) return checkLimit(value, `The formula \`${term.label}\` comes to`, 'formula');
  const causes = [
    ...(/[/÷]/.test(term.label) ? ['divide by 0'] : []),
    ...(term.label.includes('^') ? ['take a power that has none'] : []),
    ...(/life/i.test(term.label) ? ['read the life of something that cannot die'] : []),
  ];
  throw Refusal.of(
    'invalid-value',
    'formula',
    `The formula \`${term.label}\` has no finite value.${causes.length > 0 ? ` It may ${causes.join(', or ')}.` : ''}`,
  );
}

function checkLimit(value: number, opening: string, path: string): number {
  if (Math.abs(value) <= LIMITS.amount) return value;
  const message = `${opening} ${value.toExponential(2)}, and the limit is ${LIMITS.amount.toExponential()}`;
  throw Refusal.of('limit-exceeded', path, message);
}

const end = (term: Term, high: boolean): number => (high ? term.high : term.low);

function valueOf(term: Term, high: boolean, hasTarget: boolean): number {
  const { operands, operation } = term;
  const a = end(operands[0]!, high);
  if (operands.length === 1) return ofOne(term, a, hasTarget);
  let value = a;
  switch (operation) {
    case 'if':
      return Number.isNaN(a) ? NaN : end(operands[a === 0 ? 2 : 1]!, high);
    case 'clamp':
      return Math.min(Math.max(a, end(operands[1]!, high)), end(operands[2]!, high));
    case 'range':
      return high ? Math.max(a, operands[1]!.high) : Math.min(a, operands[1]!.low);
    default:
      for (let index = 1; index < operands.length; index++)
        value = ofTwo(operation, value, end(operands[index]!, high));
      return operation === 'sum' && term.unit === 'share'
        ? Math.round(value * SHARE_DIGITS) / SHARE_DIGITS
        : value;
  }
}

function ofOne(term: Term, a: number, hasTarget: boolean): number {
  switch (term.operation) {
    case 'formula':
      return checkFinite(term, a, hasTarget);
    case 'condition':
      return (!hasTarget && (term.reads & READS_TARGET) !== 0) ||
        checkFinite(term, Math.sign(a), hasTarget) === 0
        ? 0
        : 1;
    case 'limit':
      return Math.abs(a) <= LIMITS.amount
        ? a
        : checkLimit(a, `The modifiers bring \`${term.label}\` to`, term.label);
    case 'not':
      return truth(a === 0, a);
    case 'negate':
      return -a;
    case 'abs':
      return Math.abs(a);
    case 'floor':
      return Math.floor(a + nudge(a));
    case 'ceil':
      return Math.ceil(a - nudge(a)) + 0;
    case 'round':
      return Math.floor(a + 0.5 + nudge(a));
    case 'curve':
      return alongCurve(term, a);
    default:
      return a;
  }
}

function ofTwo(operation: Operation, a: number, b: number): number {
  switch (operation) {
    case '*':
    case 'product':
      return a * b;
    case '+':
    case 'sum':
      return add(a, b);
    case '-':
      return add(a, -b);
    case '/':
      return b === 0 ? NaN : a / b;
    case 'over':
      return b === 0 ? Infinity : a / b;
    case 'max':
    case 'atLeast':
      return Math.max(a, b);
    case 'min':
    case 'atMost':
      return Math.min(a, b);
    case 'and':
      return a === 0 ? 0 : truth(b !== 0, a + b);
    case 'or':
      return a === 0 ? truth(b !== 0, b) : truth(true, a);
    case '^':
      // Rounded, because machines may disagree on the last digits.
      return Number.isInteger(b) && Math.abs(b) <= 2 ? a ** b : Number((a ** b).toPrecision(14));
    default:
      return ofOrder(operation, compare(a, b));
  }
}

function ofOrder(operation: Operation, order: number): number {
  if (order === 0) return operation === '==' || operation === '<=' || operation === '>=' ? 1 : 0;
  if (order < 0) return operation === '<' || operation === '<=' || operation === '!=' ? 1 : 0;
  return truth(operation === '>' || operation === '>=' || operation === '!=', order);
}

/** Works a term out from its operands. */
export function compute(term: Term, hasTarget: boolean): void {
  term.low = valueOf(term, false, hasTarget);
  term.high = term.isRange ? valueOf(term, true, hasTarget) : term.low;
}
