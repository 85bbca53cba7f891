/**
 * An empty list that V8 already knows to be of objects. A plain `[]` starts as one of whole numbers, and each new fight's
 * would make V8 throw away the code that it had optimized for the last.
 */
export function objectList<Item>(): Item[] {
  const list: unknown[] = [null];
  list.pop();
  return list as Item[];
}
