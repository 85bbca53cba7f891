// How fast a step can change while nothing happens but time. Each answer is a bound, and may be infinite.
import type { Microseconds } from '@quintain/model';
import { isComparison, Op } from './arithmetic';
import type { Step } from './program';

/** For an instruction whose operands have their drifts. One on a single number has it twice. */
export function driftOf({ op, a, b }: Step): number {
  const total = a.drift + b.drift;
  if (total === 0 || isComparison(op)) return 0;
  if (total === Infinity) return total;
  switch (op) {
    case Op.Add:
    case Op.Subtract:
    case Op.Max:
    case Op.Min:
      return total;
    case Op.Negate:
    case Op.Abs:
    case Op.Formula:
    case Op.Limit:
    case Op.RoundShare:
      return a.drift;
    case Op.Then:
    case Op.Else:
      return a.drift === 0 ? b.drift : Infinity;
    case Op.Divide:
      return b.drift === 0 ? total / Math.abs(b.value) : Infinity;
    case Op.Multiply:
      return a.drift === 0 ? total * Math.abs(a.value) : b.drift === 0 ? total * Math.abs(b.value) : Infinity;
    default:
      return Infinity;
  }
}

/** For a comparison, the least time in which its sides could meet. */
export function timeToFlip({ op, a, b }: Step): Microseconds {
  const drift = a.drift + b.drift;
  if (drift === 0 || !isComparison(op)) return Infinity;
  return drift === Infinity ? 0 : Math.abs(a.value - b.value) / drift;
}
