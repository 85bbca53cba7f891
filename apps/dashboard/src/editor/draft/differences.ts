import { at, isList, isMap, keysOf, mapOf, same, type Value } from './written';

export interface Difference {
  readonly path: readonly string[];
  readonly before: Value;
  readonly after: Value;
}

/** A list differs as a whole unless `intoLists`, since its items may have moved. */
export function differences(
  before: Value,
  after: Value,
  path: readonly string[],
  intoLists = false,
): Difference[] {
  if (same(before, after)) return [];
  if (isMap(before) && isMap(after)) {
    return keysOf(before, after).flatMap((key) =>
      differences(at(before, key), at(after, key), [...path, key], intoLists),
    );
  }
  if (intoLists && isList(before) && isList(after) && before.length === after.length) {
    return before.flatMap((item, index) => differences(item, after[index], [...path, String(index)], true));
  }
  return [{ path, before, after }];
}

/** Lays what I changed on what they changed. Where we both did, mine stands and theirs is the `before` of a clash. */
export function merge(
  { base, theirs, mine }: Record<'base' | 'theirs' | 'mine', Value>,
  path: readonly string[],
  clashes: Difference[],
): Value {
  if (same(base, mine)) return theirs;
  if (same(base, theirs) || same(mine, theirs)) return mine;
  if (isMap(theirs) && isMap(mine)) {
    return mapOf(keysOf(theirs, mine), (key) =>
      merge({ base: at(base, key), theirs: at(theirs, key), mine: at(mine, key) }, [...path, key], clashes),
    );
  }
  clashes.push({ path, before: theirs, after: mine });
  return mine;
}
