import type { Entry } from '../pack';
import { childOf, isNull, mapping, textOf, type Node, type Pair } from '../syntax/nodes';
import { EXTENDING_SECTIONS } from '../tables/sections';
import type { EntryLookup } from './vocabulary';

export function parentOf(entry: Entry, lookup: EntryLookup): Entry | undefined {
  if (!EXTENDING_SECTIONS.has(entry.section)) return undefined;
  const id = textOf(childOf(entry.node, 'extends'));
  return id === undefined ? undefined : lookup(entry.section, id);
}

/** From the parent up, stopping short of a cycle. */
export function ancestorsOf(entry: Entry, lookup: EntryLookup): Entry[] {
  const line = new Set([entry]);
  for (let next = parentOf(entry, lookup); next && !line.has(next); next = parentOf(next, lookup))
    line.add(next);
  return [...line].slice(1);
}

function overlay(under: Node | undefined, over: Node, skipped: readonly string[] = []): Node {
  if (under?.kind !== 'map' || over.kind !== 'map') return over;
  const inherited = new Map(Array.from(under.pairs, (named) => [named[0].toLowerCase(), named]));
  for (const name of skipped) inherited.delete(name);
  const own = Array.from(over.pairs, ([key, pair]): [string, Pair] => {
    const value = overlay(inherited.get(key.toLowerCase())?.[1].value, pair.value);
    inherited.delete(key.toLowerCase());
    return [key, { ...pair, value }];
  });
  return { ...over, pairs: new Map([...own, ...inherited.values()]) };
}

/** Maps merge and anything else replaces. A name is not inherited: it tells entries apart. */
export function extend(parent: Node | undefined, own: Node): Node {
  return overlay(parent, isNull(own) ? mapping() : own, ['name', 'extends']);
}

export function inheritedBy(entry: Entry, lookup: EntryLookup): Node | undefined {
  return ancestorsOf(entry, lookup).reduceRight<Node | undefined>(
    (merged, { node }) => extend(merged, node!),
    undefined,
  );
}
