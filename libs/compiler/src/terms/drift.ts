// How fast a term can change while nothing happens but time. Each answer is a bound, and may be infinite.
import type { Microseconds } from '@quintain/model';
import type { Operation } from './operations';
import type { Term } from './term';

const COMPARISONS: ReadonlySet<Operation> = new Set(['<', '<=', '>', '>=', '==', '!=']);
/** These change no faster than their operands together. */
const ADDITIVE: ReadonlySet<Operation> = new Set([
  '+',
  '-',
  'sum',
  'negate',
  'abs',
  'min',
  'max',
  'clamp',
  'atLeast',
  'atMost',
  'range',
  'label',
  'figure',
  'limit',
  'formula',
]);

const driftOf = (term: Term): number => (term.isLive ? term.drift : 0);

function totalDrift({ operands }: Term): number {
  let total = 0;
  for (const operand of operands) total += driftOf(operand);
  return total;
}

/** For a comparison, the least time in which its sides could meet. */
export function timeToFlip(term: Term): Microseconds {
  if (!COMPARISONS.has(term.operation)) return Infinity;
  const drift = totalDrift(term);
  if (drift === 0) return Infinity;
  return drift === Infinity ? 0 : Math.abs(term.operands[0]!.low - term.operands[1]!.low) / drift;
}

/** For a term whose operands have their drifts. */
export function updateDrift(term: Term): void {
  const { operation, operands } = term;
  const total = totalDrift(term);
  const first = operands[0]!;
  if (total === 0 || COMPARISONS.has(operation)) term.drift = 0;
  else if (total === Infinity || ADDITIVE.has(operation) || (operation === 'if' && driftOf(first) === 0))
    term.drift = total;
  else if (operation === '/' && driftOf(operands[1]!) === 0) term.drift = total / Math.abs(operands[1]!.low);
  else if (operation === '*' && operands.some((operand) => driftOf(operand) === 0)) {
    term.drift = total * Math.abs((driftOf(first) === 0 ? first : operands[1]!).low);
  } else term.drift = Infinity;
}
