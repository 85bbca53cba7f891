// Pairs the members of an edited map or list with those that the file has.
import { matchItems, type FieldType, type Matches } from '@quintain/model';
import { standing, type Collection, type Member } from '../syntax/layout';
import { sameData, toWritten, type List, type Mapping, type Node } from '../syntax/nodes';
import { partType } from './paths';

/** A member as it is to be written. */
export interface Wanted {
  /** Absent for an item. */
  readonly name?: string;
  readonly value: Node;
  /** Where it stands now. Absent if it is new. */
  readonly old?: Member;
  /** The `<<` that it is written in place of, and whose comments it takes. */
  readonly heirOf?: Member;
}

/** An edit copies a node with its place, so the place tells which node it was. */
function placeKey(node: Node): string {
  return `${standing(node).start}:${standing(node).end}`;
}

export function matchLists(type: FieldType | undefined, before: List, after: List, known?: Matches): Matches {
  return matchItems(
    partType(type, before, '0'),
    before.items.map(toWritten),
    after.items.map(toWritten),
    known,
  );
}

function wantedItems(old: List, now: List, members: readonly Member[], type?: FieldType): Wanted[] {
  const places = new Map(old.items.map((item, index) => [placeKey(item), index]));
  const known = now.items.map((item) => {
    const index = item.file === old.file ? places.get(placeKey(item)) : undefined;
    places.delete(placeKey(item));
    return index;
  });
  return matchLists(type, old, now, known).map((earlier, index) => ({
    value: now.items[index]!,
    old: members[earlier ?? -1],
  }));
}

function mergedNames({ merge }: Mapping): string[] {
  const sources = merge?.value.kind === 'list' ? merge.value.items : [merge?.value];
  return sources.flatMap((source) => (source?.kind === 'map' ? [...source.pairs.keys()] : []));
}

/** Pairs keep the file's order unless `reorders`. A new one goes after the pair that it follows in `now`. */
function wantedPairs(old: Mapping, now: Mapping, members: readonly Member[], reorders: boolean): Wanted[] {
  const merge = members.find(({ key }) => key === old.merge?.key);
  // Deleting what `<<` brings in means writing out the rest of it.
  const keepsMerge = merge && mergedNames(old).every((name) => now.pairs.has(name));
  const own = members.filter((member) => member !== merge);
  const byName = new Map(own.map((member) => [String(member.key!.value), member]));
  const byKey = new Map(own.map((member) => [member.key!, member]));

  const ranked: (Wanted & { rank: number })[] = [];
  let rank = -1;
  let heirOf = merge;
  for (const [name, { key, value }] of now.pairs) {
    // A renamed pair still has its old key.
    const member = byKey.get(key) ?? byName.get(name);
    const brought = old.pairs.get(name)?.merged ? old.pairs.get(name)!.value : undefined;
    if (brought && keepsMerge && sameData(brought, value)) continue;
    byName.delete(String(member?.key!.value));
    if (member && !reorders) rank = member.start;
    const isAppended = !member && !reorders && (brought !== undefined || !key.file);
    if (brought && !keepsMerge) {
      ranked.push({ name, value, heirOf, rank: merge!.start });
      heirOf = undefined;
    } else {
      ranked.push({ name, value, old: member, rank: isAppended ? Infinity : rank });
    }
  }
  if (keepsMerge)
    ranked.push({ name: '<<', value: merge.value, old: merge, rank: reorders ? -2 : merge.start });
  return ranked.sort((a, b) => (a.rank === b.rank ? 0 : a.rank - b.rank));
}

export function wantedMembers(
  old: Collection,
  now: Node,
  members: readonly Member[],
  type?: FieldType,
): Wanted[] {
  if (old.kind === 'list') return wantedItems(old, now as List, members, type);
  return wantedPairs(old, now as Mapping, members, (now as Mapping).ordered === true);
}
