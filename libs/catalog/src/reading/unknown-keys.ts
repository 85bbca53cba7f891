// A key that is not a field may be a studio's own, or a mechanic that would be dropped without a word.
import { distance } from 'fastest-levenshtein';

/** Shorter fields are one slip from too many real words. */
const SHORTEST_GUARDED = 6;

export function isStudiosOwn(key: string): boolean {
  return /^x-/i.test(key);
}

function isOneSwap(one: string, other: string): boolean {
  const at = Array.from(one).findIndex((char, index) => char !== other[index]);
  return at >= 0 && one.slice(0, at) + one.charAt(at + 1) + one.charAt(at) + one.slice(at + 2) === other;
}

/** The known name that this key is one edit or one swap from. It has six letters or more, or with `short`, four. */
export function misspelledName(key: string, names: readonly string[], short = false): string | undefined {
  const typed = key.toLowerCase();
  return names.find((name) => {
    if (name.length < (short ? 4 : SHORTEST_GUARDED) || Math.abs(name.length - typed.length) > 1)
      return false;
    return distance(typed, name.toLowerCase()) === 1 || isOneSwap(typed, name.toLowerCase());
  });
}
