/** By UTF-16 code unit. Unlike `localeCompare`, it is the same on every machine, so results may depend on it. */
export function compareText(one: string, other: string): number {
  return one < other ? -1 : Number(one > other);
}

export function compareIds(one: { readonly id: string }, other: { readonly id: string }): number {
  return compareText(one.id, other.id);
}
