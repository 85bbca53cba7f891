// The few instructions that all terms come down to. Folding and fighting both come here.
import { LIMITS, Refusal } from '@quintain/model';
import { READS_TARGET } from './readings';
import type { Term } from './term';
import { unboxed } from './unboxed';

export const enum Op {
  Add,
  Subtract,
  Multiply,
  Divide,
  Max,
  Min,
  Less,
  AtMost,
  Greater,
  AtLeast,
  Equal,
  Unequal,
  And,
  Or,
  /** The second number if the first is true, and else 0. `Else` is the reverse, so an `if` is their sum. */
  Then,
  Else,
  /** A division in which anything over 0 is infinite. */
  Over,
  Power,

  // The rest take one number. The first three check it and pass it on.
  Formula,
  Condition,
  Limit,
  Not,
  Negate,
  Abs,
  Floor,
  Ceil,
  Round,
  RoundShare,
  Curve,
}

export const isComparison = (op: Op): boolean => op >= Op.Less && op <= Op.Unequal;
export const takesOne = (op: Op): boolean => op >= Op.Formula;

/** Numbers that are equal on paper may differ by this share, and must still compare and round as on paper. */
const SLACK = 1e-9;
/** Shares are written with few digits, so their sums are kept to these, in whatever order they are added. */
const SHARE_DIGITS = 1e12;

export const slackAt = (size: number): number => SLACK * Math.max(1, size);

/** Gives one of three answers, or NaN, which a formula is refused for. */
function compare(one: number, other: number, ifLess: number, ifEqual: number, ifGreater: number): number {
  const gap = one - other;
  const slack = slackAt(Math.min(Math.abs(one), Math.abs(other)));
  const ifNeither = Number.isNaN(Math.max(one, other)) ? NaN : ifEqual;
  return gap > slack ? ifGreater : gap < -slack ? ifLess : ifNeither;
}

const truth = (holds: boolean, checked: number): number => (Number.isNaN(checked) ? NaN : holds ? 1 : 0);
const nudge = (value: number): number => Math.min(1e-4, slackAt(Math.abs(value)));

function add(one: number, other: number): number {
  const total = one + other;
  return Math.abs(total) < Math.abs(one) * 1e-13 ? 0 : total;
}

/** Rounded, because machines may disagree on the last digits. */
function power(base: number, exponent: number): number {
  const isExact = Number.isInteger(exponent) && Math.abs(exponent) <= 2;
  return isExact ? base ** exponent : Number((base ** exponent).toPrecision(14));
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

/** For a formula's value that is not finite, or too large. */
function outOfBounds(term: Term, value: number, hasTarget: boolean): number {
  if (!hasTarget && (term.reads & READS_TARGET) !== 0) return 0;
  if (Number.isFinite(value)) throw overLimit(value, `The formula \`${term.label}\` comes to`, 'formula');
  const causes = [
    ...(/[/÷]/.test(term.label) ? ['divide by 0'] : []),
    ...(term.label.includes('^') ? ['take a power that has none'] : []),
    ...(/life/i.test(term.label) ? ['read the life of something that cannot die'] : []),
  ];
  const hint = causes.length > 0 ? ` It may ${causes.join(', or ')}.` : '';
  throw Refusal.of('invalid-value', 'formula', `The formula \`${term.label}\` has no finite value.${hint}`);
}

function overLimit(value: number, opening: string, path: string): Refusal {
  const message = `${opening} ${value.toExponential(2)}, and the limit is ${LIMITS.amount.toExponential()}`;
  return Refusal.of('limit-exceeded', path, message);
}

function refuseStat({ label }: Term, value: number): never {
  throw overLimit(value, `The modifiers bring \`${label}\` to`, label);
}

function checkCondition(term: Term, value: number, hasTarget: boolean): number {
  if (!hasTarget && (term.reads & READS_TARGET) !== 0) return 0;
  if (Number.isNaN(value)) outOfBounds(term, value, hasTarget);
  return value === 0 ? 0 : 1;
}

/** An instruction on one number ignores `b`. `term` is the one that it is part of. */
export function apply(op: Op, a: number, b: number, term: Term, hasTarget: boolean): number {
  switch (op) {
    case Op.Add:
    case Op.Subtract:
      return unboxed(add(a, op === Op.Add ? b : -b));
    case Op.Multiply:
      return a * b;
    case Op.Divide:
      return b === 0 ? NaN : a / b;
    case Op.Max:
      return Math.max(a, b);
    case Op.Min:
      return Math.min(a, b);
    case Op.Formula:
    case Op.Limit:
      if (Math.abs(a) <= LIMITS.amount) return a;
  }
  return unboxed(applyRarer(op, a, b, term, hasTarget));
}

function applyRarer(op: Op, a: number, b: number, term: Term, hasTarget: boolean): number {
  switch (op) {
    case Op.Less:
      return compare(a, b, 1, 0, 0);
    case Op.AtMost:
      return compare(a, b, 1, 1, 0);
    case Op.Greater:
      return compare(a, b, 0, 0, 1);
    case Op.AtLeast:
      return compare(a, b, 0, 1, 1);
    case Op.Equal:
      return compare(a, b, 0, 1, 0);
    case Op.Unequal:
      return compare(a, b, 1, 0, 1);
    case Op.Formula:
      return outOfBounds(term, a, hasTarget);
    case Op.Limit:
      return refuseStat(term, a);
    case Op.Condition:
      return checkCondition(term, a, hasTarget);
    case Op.And:
      return a === 0 ? 0 : truth(b !== 0, a + b);
    case Op.Or:
      return a === 0 ? truth(b !== 0, b) : truth(true, a);
    case Op.Not:
      return truth(a === 0, a);
    case Op.Then:
      return a === 0 ? 0 : Number.isNaN(a) ? NaN : b;
    case Op.Else:
      return a === 0 ? b : 0;
    case Op.Over:
      return b === 0 ? Infinity : a / b;
    case Op.Power:
      return power(a, b);
    case Op.Negate:
      return -a;
    case Op.Abs:
      return Math.abs(a);
    case Op.Floor:
      return Math.floor(a + nudge(a));
    case Op.Ceil:
      return Math.ceil(a - nudge(a)) + 0;
    case Op.Round:
      return Math.floor(a + 0.5 + nudge(a));
    case Op.RoundShare:
      return Math.round(a * SHARE_DIGITS) / SHARE_DIGITS;
    default:
      return alongCurve(term, a);
  }
}
