// Which statuses a scenario looks at, and does not just apply. Any other mention of a status's name counts as a look,
// so a new kind of condition or behavior is safe without being listed here.

/** A word under one of these may be a status's name too, but means something else. */
const OF_OTHER_THINGS: ReadonlySet<string> = new Set(['skill', 'tags', 'require', 'exclude']);

function gather(held: unknown, names: Set<string>, isApplied: boolean): void {
  if (typeof held === 'string') names.add(held);
  if (typeof held !== 'object' || held === null) return;
  const applies = isApplied || ('kind' in held && held.kind === 'payload');
  for (const [key, value] of Object.entries(held)) {
    const isNoLook = OF_OTHER_THINGS.has(key) || (applies && key === 'status');
    // A pack may give its own stat such a name, and a formula.
    if (isNoLook && [value].flat().every((word) => typeof word === 'string')) continue;
    gather(value, names, key === 'applies' || (isApplied && Array.isArray(held)));
  }
}

/** Has the id of each status that these entries may read, count or remove, among other words. */
export function namesLookedAt(entries: readonly object[]): ReadonlySet<string> {
  const names = new Set<string>();
  gather(entries, names, false);
  return names;
}
