import { distance } from 'fastest-levenshtein';
import { quote } from './syntax/nodes';

const spellings = new WeakMap<object, ReadonlyMap<string, string>>();

/** The name in a fixed list or table that this text spells, in any letter case. */
export function canonical(names: object, text: string): string | undefined {
  let byLowerCase = spellings.get(names);
  if (!byLowerCase) {
    byLowerCase = new Map(namesIn(names).map((name) => [name.toLowerCase(), name]));
    spellings.set(names, byLowerCase);
  }
  return byLowerCase.get(text.toLowerCase());
}

export function namesIn(names: object): readonly string[] {
  if (names instanceof Map) return [...(names as Map<string, unknown>).keys()];
  return Array.isArray(names) ? (names as string[]) : Object.keys(names);
}

/** A sentence to append to a message, or nothing if no name is close. */
export function didYouMean(text: string, names: Iterable<string>): string {
  if (text.length > 64) return '';
  const typed = text.toLowerCase();
  let closest: string | undefined;
  let fewestEdits = typed.length < 3 ? 2 : Math.max(3, typed.length / 3 + 1);
  for (const name of names) {
    if (Math.abs(name.length - typed.length) >= fewestEdits) continue;
    const edits = distance(typed, name.toLowerCase());
    if (edits < fewestEdits && edits < typed.length) [closest, fewestEdits] = [name, edits];
  }
  return closest === undefined ? '' : ` Did you mean ${quote(closest)}?`;
}

/** Suggests for the first few faults only: a pack may have thousands of both faults and names. */
export class Speller {
  private left = 100;

  suggest(text: string, names: () => Iterable<string>): string {
    return this.left-- > 0 ? didYouMean(text, names()) : '';
  }
}
