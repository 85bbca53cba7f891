/** Adds to the list under this key, which it starts if need be. */
export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const found = lists.get(key);
  if (found) found.push(value);
  else lists.set(key, [value]);
}

/** The last item of each key, where the first stood. */
export function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

/** For a key that a pack chose, which may also be the name of something that every object inherits. */
export function ownValue<Value>(
  record: Readonly<Partial<Record<string, Value>>> | undefined,
  key: string,
): Value | undefined {
  return record !== undefined && Object.hasOwn(record, key) ? record[key] : undefined;
}
