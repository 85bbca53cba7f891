// Which item of a list is which. Paths, diffs, saves and merges all go by this, and not by position.
import stringify from 'safe-stable-stringify';
import type { FieldType, Written } from './fields';
import { append } from './lists';

/** For each item of a later list, its position in the earlier one. Undefined for an item that is new. */
export type Matches = readonly (number | undefined)[];

const NAMING_KINDS = new Set<FieldType['kind']>(['reference', 'choice', 'tag', 'text']);
const NESTING_KINDS = new Set<FieldType['kind']>(['record', 'variant', 'either', 'list', 'map']);
/** Keeps the matching of a long list from taking the square of its length. */
const MOST_CANDIDATES = 64;

function fieldsIn(item: Written | undefined): [string, Written][] {
  return typeof item === 'object' && item !== null ? Object.entries(item) : [];
}

/** The field that names an item of this type: a variant's member, or a record's first required name. */
export function idFieldOf(type: FieldType | undefined): string | undefined {
  if (type?.kind === 'either') return idFieldOf(type.map);
  if (type?.kind === 'variant') return type.by;
  if (type?.kind !== 'record') return undefined;
  const names = Object.entries(type.fields).filter(([, field]) => NAMING_KINDS.has(field.type.kind));
  return (names.find(([, field]) => field.required) ??
    names.find(([, { type }]) => type.kind === 'reference'))?.[0];
}

/** Such as `fireball` for `{skill: fireball, level: 3}`. Numbers have none, and two items may share one. */
export function itemId(type: FieldType | undefined, item: Written | undefined): string | undefined {
  if (item === null || item === undefined) return undefined;
  if (typeof item !== 'object') {
    const plain = type?.kind === 'either' ? type.plain : type;
    return plain && NAMING_KINDS.has(plain.kind) ? String(item) : undefined;
  }
  const field = idFieldOf(type)?.toLowerCase();
  const id = fieldsIn(item).find(([name]) => name.toLowerCase() === field)?.[1];
  return id === undefined || typeof id === 'object' ? undefined : String(id);
}

/** The share of their fields that two items have alike. */
function likeness(a: Written, b: Written): number {
  const [ours, theirs] = [fieldsIn(a), new Map(fieldsIn(b))];
  const alike = ours.filter(([name, value]) => stringify(value) === stringify(theirs.get(name)));
  return alike.length / Math.max(1, ours.length, theirs.size);
}

class Matcher {
  private readonly free: Set<number>;

  constructor(
    private readonly before: readonly Written[],
    private readonly after: readonly Written[],
    readonly matches: (number | undefined)[],
  ) {
    this.free = new Set(before.keys());
    for (const earlier of matches) this.free.delete(earlier ?? -1);
  }

  /** Equal items at either end, so that twins keep their places. */
  ends(): void {
    const { before, after } = this;
    const same = (earlier: number, later: number): boolean =>
      later in after && stringify(before[earlier]) === stringify(after[later]) && this.join(earlier, later);
    for (let index = 0; same(index, index);) index++;
    for (let back = 1; same(before.length - back, after.length - back);) back++;
  }

  /** Items with the same key, the most alike first. */
  by(keyOf: (item: Written) => string | undefined, leastLikeness = 0): void {
    const candidates = new Map<string | undefined, number[]>();
    for (const earlier of this.free) append(candidates, keyOf(this.before[earlier]!), earlier);
    candidates.delete(undefined);
    const seen = new Map<string | undefined, number>();
    const pairs = this.after.flatMap((item, later) => {
      if (this.matches[later] !== undefined) return [];
      const key = keyOf(item);
      const rank = seen.get(key) ?? 0;
      seen.set(key, rank + 1);
      const from = Math.max(0, rank - MOST_CANDIDATES / 2);
      return (candidates.get(key) ?? [])
        .slice(from, from + MOST_CANDIDATES)
        .map((earlier) => ({ earlier, later, score: likeness(this.before[earlier]!, item) }));
    });
    for (const { earlier, later, score } of pairs.sort((a, b) => b.score - a.score))
      if (score >= leastLikeness) this.join(earlier, later);
  }

  /** As many new items as old ones, in the same place, were edited there. */
  inPlace(): void {
    const { matches } = this;
    for (let start = 0; start < matches.length; start++) {
      const first = (matches[start - 1] ?? -1) + 1;
      let [added, removed] = [0, 0];
      while (start + added < matches.length && matches[start + added] === undefined) added++;
      while (added > 0 && this.free.has(first + removed)) removed++;
      for (let index = 0; added === removed && index < added; index++)
        this.join(first + index, start + index);
      start += added;
    }
  }

  private join(earlier: number, later: number): boolean {
    if (this.matches[later] !== undefined || !this.free.delete(earlier)) return false;
    this.matches[later] = earlier;
    return true;
  }
}

/** Finds each item of `after` in `before`: by its content, then its id, then its place. `type` is an item's. */
export function matchItems(
  type: FieldType | undefined,
  before: readonly Written[],
  after: readonly Written[],
  known: Matches = [],
): Matches {
  const areNumbers = type && !NAMING_KINDS.has(type.kind) && !NESTING_KINDS.has(type.kind);
  if (areNumbers && before.length === after.length) return [...after.keys()];
  const matcher = new Matcher(
    before,
    after,
    after.map((_, index) => known[index]),
  );
  matcher.ends();
  matcher.by((item) => stringify(item));
  matcher.by((item) => itemId(type, item));
  matcher.by((item) => (itemId(type, item) === undefined ? '' : undefined), 1 / 3);
  matcher.inPlace();
  return matcher.matches;
}

/** The fewest items that must have moved, by their later positions: those outside a longest rising run. */
export function movedItems(matches: Matches): Set<number> {
  const ends: number[] = [];
  const previous = new Map<number, number | undefined>();
  for (const [later, earlier] of matches.entries()) {
    if (earlier === undefined) continue;
    const length = ends.findLastIndex((end) => matches[end]! < earlier) + 1;
    previous.set(later, ends[length - 1]);
    ends[length] = later;
  }
  const moved = new Set(previous.keys());
  for (let later = ends.at(-1); later !== undefined; later = previous.get(later)) moved.delete(later);
  return moved;
}
