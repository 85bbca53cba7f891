// Reads the shape of a stat's curve: where it bends, and which step is fair to measure.
import type { Weight } from '@quintain/contracts';
import type { Dial } from './dials';

export type Point = Weight['curve'][number];

/** A breakpoint gains this many times more for each point than the stretch before it. */
const STEEPER = 3;

export const ORIGIN: Point = { amount: 0, difference: 0, ci95: 0 };

/** `dust` is the size of rounding errors. */
export function isClear({ difference, ci95 }: Point, dust: number): boolean {
  return Math.abs(difference) > 2 * ci95 + dust;
}

/** The points must begin with the origin. `helpsBelow` is whether less of the stat moves the metric. */
export function bendOf(
  dial: Dial,
  points: readonly Point[],
  helpsBelow: boolean,
  dust: number,
): Weight['bend'] {
  const text = (amount: number): string => `+${amount}${dial.per === 1 ? '' : '%'}`;
  const last = points.at(-1)!;
  const level = points.findLastIndex(({ difference }) => Math.abs(difference - last.difference) > dust) + 1;
  if (level === 0)
    return helpsBelow ? { kind: 'cap', from: 0, to: 0, message: 'At its cap: more does nothing.' } : null;

  const jump = points.findIndex((point, index) => {
    const before = points[index - 1];
    if (!before || before.amount === 0) return false;
    const gain = Math.abs(point.difference - before.difference) - point.ci95 - before.ci95;
    const usual = (Math.abs(before.difference) + before.ci95) / before.amount;
    // With luck in the fights, a small step may simply have changed none of them.
    const isRare = before.difference === 0 && point.ci95 > Math.abs(point.difference) / 4;
    return !isRare && gain > dust + STEEPER * usual * (point.amount - before.amount);
  });
  if (jump > 0) {
    const [from, to] = [points[jump - 1]!.amount, points[jump]!.amount];
    return {
      kind: 'breakpoint',
      from,
      to,
      message: `A breakpoint lies between ${text(from)} and ${text(to)}.`,
    };
  }
  if (level === points.length - 1 || !isClear(last, dust)) return null;
  const [from, to] = [points[level - 1]!.amount, points[level]!.amount];
  return { kind: 'cap', from, to, message: `It reaches its cap by ${text(to)}: more does nothing.` };
}

/** The steps that stay short of a cap, from the first whose effect stands out from luck. */
export function fairSteps(points: readonly Point[], bend: Weight['bend'], dust: number): Point[] {
  const steps = points
    .slice(1)
    .filter(({ amount }, index) => bend?.kind !== 'cap' || amount <= bend.from || index === 0);
  const first = steps.findIndex((point) => isClear(point, dust));
  return steps.slice(first);
}
