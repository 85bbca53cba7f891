import { DAMAGE_TYPES, Refusal, RESOURCES } from '@quintain/model';
import { rivalKeys, type Entry } from '../pack';
import type { PackCatalog } from '../pack-catalog';
import { packNames } from '../reading/own-names';
import { Vocabulary } from '../reading/vocabulary';
import { quote, scalar, type Node } from '../syntax/nodes';
import { entryField, keyOf, SECTIONS } from '../tables/sections';
import type { Edit } from './draft';
import { addressOf, addressPath, type Address } from './paths';
import { withWordRenamed, type Renaming } from './rename-words';

const IN_FORMULAS = new Set(['stats', 'resources', 'damageTypes', 'curves', 'statuses', 'skills']);

function replacing(node: Node, replacements: ReadonlyMap<Node, Node>): Node {
  if (node.kind === 'scalar') return replacements.get(node) ?? node;
  if (node.kind === 'list')
    return { ...node, items: node.items.map((item) => replacing(item, replacements)) };
  const pairs = Array.from(
    node.pairs,
    ([name, pair]) => [name, { ...pair, value: replacing(pair.value, replacements) }] as const,
  );
  return { ...node, pairs: new Map(pairs) };
}

function whyNot(catalog: PackCatalog, { section, id, steps }: Address, to: string): string | undefined {
  if (steps.length > 0) return 'Only an entry can be renamed, so the path must end at its id.';
  if (SECTIONS[section].fixed)
    return `Code names each ${SECTIONS[section].noun}, so a pack cannot rename one.`;
  const builtIn: Record<string, readonly string[]> = { resources: RESOURCES, damageTypes: DAMAGE_TYPES };
  if (builtIn[section]?.some((name) => name === id || name === to))
    return 'A built-in name cannot be given up or taken.';
  const others = [...catalog.pack.entries.values()].filter(
    (entry) => entry.section !== section || entry.id !== id,
  );
  const fault = packNames([...others, { ...catalog.written(section, id)!, id: to }]).faults.get(
    keyOf(section, to),
  );
  if (fault) return fault.message;
  if (to.trim() === '') return 'An id cannot be empty.';
  if (to !== id && rivalKeys(section, to).some((key) => catalog.pack.entries.has(key)))
    return `The id ${quote(to)} is taken.`;
  const { key } = new Vocabulary(catalog).resolve({ kind: 'reference', section: section as 'skills' }, to);
  const hidesOther = key !== keyOf(section, to) && catalog.links.referrers.has(key);
  return hidesOther ? `${quote(to)} already stands for ${key} in this pack.` : undefined;
}

/** The entries that these renames change, by the keys that they had. */
export function renameEntries(catalog: PackCatalog, renames: readonly Edit[]): Map<string, Entry> {
  const changed = new Map<string, Entry>();
  const taken = new Set<string>();
  const standing = (key: string): Entry => changed.get(key) ?? catalog.pack.entries.get(key)!;
  const replacements = new Map<Node, Node>();
  const referrers = new Set<string>();
  const words: Renaming[] = [];
  for (const { path, rename: to = '', references = true } of renames) {
    const address = addressOf(catalog, path);
    const [newKey] = rivalKeys(address.section, to);
    const reason = taken.has(newKey!) ? `The id ${quote(to)} is taken.` : whyNot(catalog, address, to);
    if (reason) throw Refusal.of('invalid-value', addressPath(address), reason);
    taken.add(newKey!);
    const key = keyOf(address.section, address.id);
    changed.set(key, { ...standing(key), id: to });
    if (references) words.push({ section: address.section, from: address.id, to });
    for (const referrer of references ? (catalog.links.referrers.get(key) ?? []) : []) {
      referrers.add(referrer);
      for (const reference of catalog.links.readings.get(referrer)!.references)
        if (reference.key === key && !reference.inFormula) replacements.set(reference.node, scalar(to));
    }
  }
  for (const key of referrers)
    changed.set(key, { ...standing(key), node: replacing(standing(key).node!, replacements) });
  for (const renaming of words.filter(({ section }) => IN_FORMULAS.has(section))) {
    for (const [key, { section, id }] of catalog.pack.entries) {
      const entry = standing(key);
      const node =
        entry.node && withWordRenamed(entryField(section, id, catalog.ruleset).type, entry.node, renaming);
      if (node !== entry.node) changed.set(key, { ...entry, node });
    }
  }
  return changed;
}
