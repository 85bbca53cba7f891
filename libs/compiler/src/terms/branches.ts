// Most conditions only compare readings with constants, and join those with `and`, `or` and `not`. Such a one is written
// as branches, which stop as soon as the answer is known.
import type { Actor, Cast } from '@quintain/combat';
import { apply, isComparison, Op, slackAt } from './arithmetic';
import { instructionOf } from './operations';
import { readFor, type Reading } from './readings';
import type { Term } from './term';

/** Where to go next, by how a reading compares with a constant. */
export class Branch {
  low = NaN;
  high = NaN;
  ifLess: Branch = this;
  ifEqual: Branch = this;
  ifGreater: Branch = this;

  /** Null for the two ends. */
  constructor(readonly reading: Reading | null) {}
}

const HOLDS = new Branch(null);
const FAILS = new Branch(null);

export const leadsToTruth = (
  first: Branch,
  actor: Actor,
  target: Actor | null,
  cast: Cast | null,
): boolean => {
  let branch = first;
  while (branch.reading !== null) {
    const value = readFor(branch.reading, actor, target, cast);
    branch = value < branch.low ? branch.ifLess : value > branch.high ? branch.ifGreater : branch.ifEqual;
  }
  return branch === HOLDS;
};

const unlabeled = (term: Term): Term =>
  term.operation === 'label' || term.operation === 'figure' ? unlabeled(term.operands[0]!) : term;

const isConstant = (term: Term): boolean => !term.isLive && !term.isRange && Number.isFinite(term.low);

/** `next` is given -1, 0 or 1, for a reading that is less than the constant, equal to it or greater. */
function compared(reading: Reading, constant: number, slack: number, next: (sign: number) => Branch): Branch {
  const branch = new Branch(reading);
  branch.low = constant - slack;
  branch.high = constant + slack;
  [branch.ifLess, branch.ifEqual, branch.ifGreater] = [next(-1), next(0), next(1)];
  return branch;
}

function write(labeled: Term, yes: Branch, no: Branch): Branch | null {
  const term = unlabeled(labeled);
  if (term.reading !== null) return compared(term.reading, 0, 0, (sign) => (sign === 0 ? no : yes));
  if (!term.isLive) return isConstant(term) ? (term.low === 0 ? no : yes) : null;
  const op = instructionOf(term.operation);
  const [left, right, ...more] = term.operands.map(unlabeled) as [Term, ...Term[]];
  if (op === Op.Not) return write(left, no, yes);
  if (op === undefined || right === undefined || more.length > 0) return null;
  if (op === Op.And || op === Op.Or) {
    const rest = write(right, yes, no);
    return rest && (op === Op.And ? write(left, rest, no) : write(left, yes, rest));
  }
  const [{ reading }, constant, side] = left.isLive ? [left, right, 1] : [right, left, -1];
  if (!isComparison(op) || reading === null || !isConstant(constant)) return null;
  const next = (sign: number): Branch => (apply(op, side * sign, 0, term, true) === 0 ? no : yes);
  return compared(reading, constant.low, slackAt(Math.abs(constant.low)), next);
}

/** The first branch of a condition, or null if it needs arithmetic. */
export function branchesOf(condition: Term): Branch | null {
  const { operation, operands } = unlabeled(condition);
  return operation === 'condition' ? write(operands[0]!, HOLDS, FAILS) : null;
}
