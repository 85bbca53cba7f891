import { compareText, diagnosticKey, LIMITS, Refusal, type Diagnostic, type Written } from '@quintain/model';
import { Draft } from './editing/draft';
import { addressPath, follow, type Address } from './editing/paths';
import type { Entry, Pack } from './pack';
import { PackCatalog } from './pack-catalog';
import { EntryReader, type Reading } from './reading/entry-reader';
import { Links } from './reading/links';
import { packNames } from './reading/own-names';
import { Vocabulary, type EntryIndex } from './reading/vocabulary';
import { NAMING_SECTIONS, keyOf } from './tables/sections';

const plainCatalogs = new WeakMap<Pack, PackCatalog>();

/** Lists of entries repeat what each inherits, so `extends` can multiply a long text as an alias can. */
function refuseTooMuchText(readings: Iterable<Reading>): void {
  let characters = 0;
  for (const { entry, presentation } of readings) {
    for (const text of Object.values(presentation).flat()) characters += String(text ?? '').length;
    if (characters <= LIMITS.packCharacters) continue;
    const limit = LIMITS.packCharacters.toLocaleString('en-US');
    const message = `With what its entries inherit, the pack has more than the limit of ${limit} characters.`;
    throw Refusal.of('limit-exceeded', keyOf(entry.section, entry.id), message);
  }
}

function readAll(pack: Pack, entries: ReadonlyMap<string, Entry>): PackCatalog {
  const index: EntryIndex = {
    written: (section, id) => entries.get(keyOf(section, id)),
    names: packNames(entries.values()),
    definedIds: (section) =>
      [...entries.values()].flatMap((entry) => (entry.section === section ? entry.id : [])),
  };
  const reader = new EntryReader(new Vocabulary(index));
  for (const entry of entries.values()) reader.read(entry);
  refuseTooMuchText(reader.readings.values());
  const inPackOrder = new Map(Array.from(entries.keys(), (key) => [key, reader.readings.get(key)!]));
  return new PackCatalog(pack, new Links(inPackOrder), index.names);
}

/** Reads again only what the draft changed and what extends that. `inspect` may refuse before the costly part. */
export function readChanges(
  { pack, links, names }: PackCatalog,
  draft: Draft,
  inspect?: (reading: Reading) => void,
): PackCatalog {
  const renames = ({ section, id }: Entry): boolean =>
    section === 'tags' ||
    (NAMING_SECTIONS.has(section) &&
      (draft.names.ruleset !== names.ruleset || draft.names.faults.size > 0)) ||
    (!pack.entries.has(keyOf(section, id)) &&
      (section === 'skills' || section === 'parties' || links.referrers.has(keyOf(section, id))));
  if ([...draft.changed.values()].some(renames))
    return readAll(pack, new Map([...pack.entries, ...draft.changed]));

  const stale = new Set(draft.changed.keys());
  for (const key of stale) links.heirs.get(key)?.forEach((heir) => stale.add(heir));
  const unchanged = (key: string): Reading | undefined =>
    stale.has(key) ? undefined : links.readings.get(key);
  const reader = new EntryReader(new Vocabulary(draft), unchanged);
  for (const key of stale) reader.read(draft.changed.get(key) ?? pack.entries.get(key)!);

  for (const key of draft.changed.keys()) inspect?.(reader.readings.get(key)!);

  const keepsLinks = [...reader.readings].every(
    ([key, { faulty, references }]) =>
      !faulty &&
      (links.holds(key) || !links.referrers.has(key)) &&
      references.every((reference) => links.holds(reference.key)),
  );
  if (keepsLinks) return new PackCatalog(pack, links, names, reader.readings);
  return new PackCatalog(pack, new Links(new Map([...links.readings, ...reader.readings])), names);
}

export function errorsNotIn(earlier: readonly Diagnostic[], later: readonly Diagnostic[]): Diagnostic[] {
  const known = new Set(earlier.map(diagnosticKey));
  return later.filter(
    (diagnostic) => diagnostic.severity === 'error' && !known.has(diagnosticKey(diagnostic)),
  );
}

/** Faults that the pack already had spoil only what needs them, but an override must not add one. */
function refuseNewFaults(before: PackCatalog, after: PackCatalog, addresses: readonly Address[]): void {
  for (const address of addresses) {
    const { section, id } = address;
    follow(address, after.reading(section, id)!.node, after.ruleset);
    const found = after.diagnosticsOf(section, id);
    const known = before.defines(section, id) ? before.diagnosticsOf(section, id) : [];
    if (errorsNotIn(known, found).length > 0) throw new Refusal(found);
  }
}

/** An item goes by its id and by its position. With both given, nobody could tell which value was fought. */
function refuseTwice(addresses: readonly Address[]): void {
  const seen = new Set<string>();
  for (const path of addresses.map(addressPath)) {
    if (seen.has(path))
      throw Refusal.of('invalid-value', path, `Two different paths both set ${path}. Write them alike.`);
    seen.add(path);
  }
}

/** Checks a pack once. Each later call costs only what its overrides touch. */
export function loadCatalog(pack: Pack, overrides: Readonly<Record<string, Written>> = {}): PackCatalog {
  let plain = plainCatalogs.get(pack);
  if (!plain) plainCatalogs.set(pack, (plain = readAll(pack, pack.entries)));
  // By path, since a stored request may come back with its keys in another order.
  const edits = Object.entries(overrides)
    .map(([path, value]) => ({ path, value }))
    .sort((a, b) => byPath(a.path, b.path));
  if (edits.length === 0) return plain;
  const draft = new Draft(plain);
  const addresses = draft.applyAll(edits);
  refuseTwice(addresses);
  const overridden = readChanges(plain, draft, ({ entry, diagnostics }) => {
    const known = plain.reading(entry.section, entry.id)?.diagnostics ?? [];
    if (errorsNotIn(known, diagnostics).length > 0) throw new Refusal(diagnostics);
  });
  refuseNewFaults(plain, overridden, addresses);
  return overridden;
}

/** A whole value before its parts, and item 9 before item 10. */
function byPath(a: string, b: string): number {
  return a.split('.').length - b.split('.').length || a.length - b.length || compareText(a, b);
}
