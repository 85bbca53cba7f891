import { createHash } from 'node:crypto';
import { compareText, DAMAGE_TYPES, LIMITS, Refusal, RESOURCES, type Diagnostic } from '@quintain/model';
import { canonical, namesIn, Speller } from './names';
import { isStudiosOwn, misspelledName } from './reading/unknown-keys';
import { describe, isNull, list, placeOf, quote, type Node, type Pair } from './syntax/nodes';
import { definedTwice, parseFile, type ParsedFile, newParseTotals } from './syntax/parse-file';
import { keyOf, NAMING_SECTIONS, SECTION_NAMES, SECTIONS, type PackSection } from './tables/sections';

/** The text of each file, by its path within the pack. */
export type PackFiles = Readonly<Record<string, string>>;

export interface Entry {
  readonly section: PackSection;
  readonly id: string;
  /** Absent for a knob, verb or spell that the pack leaves alone. */
  readonly node?: Node;
  /** Where the id is written. */
  readonly idNode?: Node;
}

/** A pack's files as one set of entries, not yet checked. */
export interface Pack {
  readonly files: readonly ParsedFile[];
  /** By `keyOf`, in the pack's order, and then whatever code defines that the pack does not mention. */
  readonly entries: ReadonlyMap<string, Entry>;
  /** About what is in no entry. */
  readonly diagnostics: readonly Diagnostic[];
}

function inPathOrder(files: PackFiles): [string, string][] {
  return Object.entries(files).sort(([a], [b]) => compareText(a, b));
}

export function refuseOversizedPack(fileCount: number, bytes: number): void {
  if (fileCount > LIMITS.packFiles) {
    throw Refusal.of(
      'limit-exceeded',
      '',
      `The pack has ${fileCount} files or more. The limit is ${LIMITS.packFiles}.`,
    );
  }
  if (bytes > LIMITS.packBytes) {
    const message = `The pack has ${bytes} bytes or more. The limit is ${LIMITS.packBytes} (${LIMITS.packBytes / 2 ** 20} MB).`;
    throw Refusal.of('limit-exceeded', '', message);
  }
}

/** A pack tunes these beside its own. */
const BUILT_IN_IDS: Partial<Record<PackSection, readonly string[]>> = {
  damageTypes: DAMAGE_TYPES,
  resources: RESOURCES,
};
const NO_IDS: readonly string[] = [];

class PackIndex {
  readonly entries = new Map<string, Entry>();
  readonly diagnostics: Diagnostic[] = [];
  private readonly tags: Node[][] = [];
  private readonly speller = new Speller();

  constructor(private readonly fatal: Diagnostic[]) {}

  addDocument(root: Node): void {
    if (root.kind === 'map') {
      for (const [name, pair] of root.pairs) this.addSection(name, pair);
    } else if (!isNull(root)) {
      const message = `A pack file is a map of sections, such as skills and builds, but this is ${describe(root)}.`;
      this.fatal.push({ severity: 'error', code: 'syntax', message, path: '', ...placeOf(root) });
    }
  }

  finish(): void {
    if (this.tags.length > 0)
      this.entries.set(keyOf('tags', ''), { section: 'tags', id: '', node: list(this.tags.flat()) });
    for (const section of SECTION_NAMES) {
      for (const id of Object.keys(SECTIONS[section].fixed ?? {})) {
        if (!this.entries.has(keyOf(section, id))) this.entries.set(keyOf(section, id), { section, id });
      }
    }
  }

  private warn(code: Diagnostic['code'], path: string, node: Node, message: string): void {
    this.diagnostics.push({ severity: 'warning', code, message, path, ...placeOf(node) });
  }

  private refuseMisspelled(written: string, path: string, node: Node, names: readonly string[]): boolean {
    const meant = misspelledName(written, names);
    if (meant === undefined) return false;
    const message = `${quote(written)} is not known. Did you mean ${quote(meant)}? A key for your own tools starts with x-.`;
    this.diagnostics.push({ severity: 'error', code: 'unknown-field', message, path, ...placeOf(node) });
    return true;
  }

  private addSection(name: string, { key, value }: Pair): void {
    const section = canonical(SECTIONS, name) as PackSection | undefined;
    if (!section) {
      if (name === '$schema' || isStudiosOwn(name) || this.refuseMisspelled(name, name, key, SECTION_NAMES))
        return;
      const hint = this.speller.suggest(name, () => SECTION_NAMES);
      this.warn(
        'unknown-field',
        name,
        key,
        `${quote(name)} is not a known section, so it is ignored.${hint}`,
      );
    } else if (section === 'tags' && value.kind === 'list') {
      this.tags.push([...value.items]);
    } else if (section !== 'tags' && value.kind === 'map') {
      for (const [id, pair] of value.pairs) this.addEntry(section, id, pair);
    } else if (!isNull(value) && !(value.kind === 'list' && value.items.length === 0)) {
      const shape =
        section === 'tags' ? 'a list' : `a map from each ${SECTIONS[section].noun}'s name to its value`;
      const message = `${section} must be ${shape}, but this is ${describe(value)}.`;
      // With a fixed section unread, defaults would stand in for the pack's numbers.
      const faults = SECTIONS[section].fixed ? this.fatal : this.diagnostics;
      faults.push({ severity: 'error', code: 'invalid-value', message, path: section, ...placeOf(value) });
    }
  }

  private addEntry(section: PackSection, written: string, { key, value }: Pair): void {
    const { fixed, noun } = SECTIONS[section];
    // An id may start with x- too, as in `x-bow`. Such a key is the studio's own where it could not be an entry.
    if (
      isStudiosOwn(written) &&
      (NAMING_SECTIONS.has(section) || (value.kind === 'scalar' && !isNull(value)))
    )
      return;
    const id = fixed
      ? canonical(fixed, written)
      : (canonical(BUILT_IN_IDS[section] ?? NO_IDS, written) ?? written);
    if (id === undefined) {
      if (isStudiosOwn(written)) return;
      if (
        section === 'balance' &&
        this.refuseMisspelled(written, keyOf(section, written), key, namesIn(fixed!))
      )
        return;
      const hint = this.speller.suggest(written, () => namesIn(fixed!));
      const message = `There is no ${noun} ${quote(written)}, and a pack cannot create one, so it is ignored.${hint}`;
      this.warn(
        section === 'balance' ? 'unknown-field' : 'unknown-class',
        keyOf(section, written),
        key,
        message,
      );
      return;
    }
    const earlier = rivalKeys(section, id)
      .map((rival) => this.entries.get(rival))
      .find(Boolean);
    if (earlier) this.fatal.push(definedTwice(keyOf(section, id), id, earlier.idNode!, key));
    else this.entries.set(keyOf(section, id), { section, id, node: value, idNode: key });
  }
}

/** The keys that an id may not have twice. Builds and parties share their ids. */
export function rivalKeys(section: PackSection, id: string): string[] {
  const shared = section === 'builds' || section === 'parties';
  return shared ? [keyOf('builds', id), keyOf('parties', id)] : [keyOf(section, id)];
}

/** Refuses text that does not parse, an id defined twice, and a pack past its limits. */
export function parsePack(texts: PackFiles): Pack {
  const ordered = inPathOrder(texts);
  refuseOversizedPack(
    ordered.length,
    ordered.reduce((bytes, [, text]) => bytes + Buffer.byteLength(text), 0),
  );
  const totals = newParseTotals();
  const index = new PackIndex(totals.faults);
  const files: ParsedFile[] = [];
  for (const [path, text] of ordered) {
    try {
      const parsed = parseFile(path, text, totals);
      files.push(parsed);
      for (const root of parsed.documents) index.addDocument(root);
    } catch (error) {
      if (!(error instanceof Refusal) || error.diagnostics[0]?.code === 'limit-exceeded') throw error;
      totals.faults.push(...error.diagnostics);
    }
  }
  if (totals.faults.length > 0) throw new Refusal(totals.faults);
  index.finish();
  return { files, entries: index.entries, diagnostics: index.diagnostics };
}

/** A lone file's name is left out, so that its text has one version however it arrives. */
export function packVersion(files: PackFiles): string {
  const ordered = inPathOrder(files);
  const hashed = ordered.length === 1 ? ordered[0]![1] : ordered;
  return createHash('sha256').update(JSON.stringify(hashed)).digest('hex').slice(0, 16);
}
