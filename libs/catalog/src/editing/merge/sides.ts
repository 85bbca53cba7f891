/** `mine` is the work that is being brought in, and `theirs` is what others have saved meanwhile. */
export type Side = 'mine' | 'theirs';

/** `base` is what both began from. */
export type Sides<Value> = Readonly<Record<Side | 'base', Value>>;

export function eachSide<Value, Result>(sides: Sides<Value>, make: (value: Value) => Result): Sides<Result> {
  return { base: make(sides.base), mine: make(sides.mine), theirs: make(sides.theirs) };
}

/** The side whose value stands, unless both changed it, and in different ways. */
export function changedSide<Value>(
  { base, mine, theirs }: Sides<Value>,
  same: (a: Value, b: Value) => boolean = Object.is,
): Side | undefined {
  if (same(base, theirs)) return 'mine';
  if (same(base, mine)) return 'theirs';
  return same(mine, theirs) ? 'mine' : undefined;
}

/** Comments never conflict. Where both sides changed one, what each wrote is kept. */
export function mergeComment(sides: Sides<string>): string {
  const side = changedSide(sides);
  if (side) return sides[side];
  const { base, mine, theirs } = eachSide(sides, (comment) => comment.split(/(?=\r\n|(?<!\r)\n)/));
  const kept = mine.filter((line) => theirs.includes(line) || !base.includes(line));
  return [...theirs.filter((line) => !base.includes(line) && !mine.includes(line)), ...kept].join('');
}
