/** Adds to the list under this key, which it starts if need be. */
export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const found = lists.get(key);
  if (found) found.push(value);
  else lists.set(key, [value]);
}
