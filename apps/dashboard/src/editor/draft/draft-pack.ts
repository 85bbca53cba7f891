import type { PackEdit, PackEntries, SectionFields } from '@quintain/contracts';
import type { Field } from '@quintain/model';
import { differences, type Difference } from './differences';
import { fieldOf, isMap, same, textOf, type Value } from './written';

export interface EntryName {
  readonly section: string;
  readonly id: string;
}

/** A deleted entry has no `written`. */
export interface ChangedEntry extends EntryName {
  readonly written?: Value;
  /** The id that it is saved under, if it has been renamed. That entry then counts as deleted. */
  readonly was?: string;
}

/** Unsaved work, and the version that it was made on. */
export interface Draft {
  readonly version: string;
  readonly changed: readonly ChangedEntry[];
}

/** As a diagnostic's path has it. The one entry of `tags` has an empty id. */
function stepsOf({ section, id }: EntryName): string[] {
  return section === 'tags' ? [section] : [section, id];
}

export function pathOf(entry: EntryName): string {
  return stepsOf(entry).join('.');
}

/** A stored version, indexed. */
export class SavedPack {
  readonly version: string;
  readonly sections: ReadonlyMap<string, SectionFields>;
  private readonly values = new Map<string, Map<string, Value>>();

  constructor(
    sections: readonly SectionFields[],
    { version, entries }: Pick<PackEntries, 'version' | 'entries'>,
  ) {
    this.version = version;
    this.sections = new Map(sections.map((section) => [section.name, section]));
    for (const { name } of sections) this.values.set(name, new Map());
    for (const { section, id, written } of entries) {
      const isFixed = this.sections.get(section)?.fixed !== undefined;
      this.values.get(section)?.set(id, written ?? (isFixed ? undefined : {}));
    }
  }

  ids(section: string): string[] {
    const fixed = this.sections.get(section)?.fixed;
    return fixed ? Object.keys(fixed) : [...(this.values.get(section)?.keys() ?? [])];
  }

  value({ section, id }: EntryName): Value {
    return this.values.get(section)?.get(id);
  }
}

/** A version with a draft laid over it. */
export class DraftPack {
  private readonly byPath: ReadonlyMap<string, ChangedEntry>;
  private readonly idLists = new Map<string, string[]>();
  private readonly sharedNames = new Map<string, Set<string>>();

  constructor(
    readonly saved: SavedPack,
    readonly changed: readonly ChangedEntry[] = [],
    /** The tables with what the draft's own names add. */
    private readonly grown: readonly SectionFields[] = [],
  ) {
    this.byPath = new Map(changed.map((entry) => [pathOf(entry), entry]));
  }

  ids(section: string): string[] {
    let ids = this.idLists.get(section);
    if (!ids) {
      const touched = this.changed.filter((entry) => entry.section === section).map(({ id }) => id);
      ids = [...new Set([...this.saved.ids(section), ...touched])].filter((id) => this.has({ section, id }));
      this.idLists.set(section, ids);
    }
    return ids;
  }

  has(entry: EntryName): boolean {
    const fixed = this.saved.sections.get(entry.section)?.fixed;
    return fixed ? Object.hasOwn(fixed, entry.id) : this.value(entry) !== undefined;
  }

  field({ section, id }: EntryName): Field {
    const { entry, fixed } =
      this.grown.find(({ name }) => name === section) ?? this.saved.sections.get(section)!;
    return entry ?? fixed![id]!;
  }

  value(entry: EntryName): Value {
    const changed = this.byPath.get(pathOf(entry));
    return changed ? changed.written : this.saved.value(entry);
  }

  isChanged(entry: EntryName): boolean {
    return this.byPath.has(pathOf(entry));
  }

  nameOf(entry: EntryName): string {
    return textOf(fieldOf(this.value(entry), 'name')) || entry.id;
  }

  /** Its name, with its id if another entry of the section has that name too. */
  labelOf(entry: EntryName): string {
    const { section, id } = entry;
    let shared = this.sharedNames.get(section);
    if (!shared) {
      const seen = new Set<string>();
      const names = this.ids(section).map((other) => this.nameOf({ section, id: other }));
      shared = new Set(names.filter((name) => seen.has(name) || !seen.add(name)));
      this.sharedNames.set(section, shared);
    }
    const name = this.nameOf(entry);
    return shared.has(name) && name !== id ? `${name} (${id})` : name;
  }

  savedId(entry: EntryName): string {
    return this.byPath.get(pathOf(entry))?.was ?? entry.id;
  }

  /** As it is saved, under whichever id. */
  savedValue(entry: EntryName): Value {
    return this.saved.value({ ...entry, id: this.savedId(entry) });
  }

  /** The entry that had this id. */
  renamedFrom({ section, id }: EntryName): ChangedEntry | undefined {
    return this.changed.find((entry) => entry.section === section && entry.was === id);
  }

  /** What the entry extends, nearest first, stopping short of a cycle. */
  ancestors(entry: EntryName): Value[] {
    const line = new Set([entry.id]);
    for (const id of line) {
      const parent = fieldOf(this.value({ ...entry, id }), 'extends');
      if (parent !== undefined) line.add(textOf(parent));
    }
    return [...line].slice(1).map((id) => this.value({ ...entry, id }));
  }

  with(entry: EntryName, written: Value): Draft {
    const { section, id } = entry;
    const was = written === undefined ? undefined : this.byPath.get(pathOf(entry))?.was;
    const changed = new Map(this.byPath).set(pathOf(entry), { section, id, written, was });
    if (same(written, this.saved.value(entry))) changed.delete(pathOf(entry));
    return { version: this.saved.version, changed: [...changed.values()] };
  }

  /** The draft as the service has worked it out, on this version. It still knows what was renamed. */
  as(entries: readonly ChangedEntry[], version = this.saved.version, olds = this.byPath): Draft {
    const deleted = new Set(entries.filter(({ written }) => written === undefined).map(pathOf));
    const changed = entries.map((entry) => {
      const was = olds.get(pathOf(entry))?.was;
      return was !== undefined && deleted.has(pathOf({ ...entry, id: was })) ? { ...entry, was } : entry;
    });
    return { version, changed };
  }

  /** `entries` are those that differ once the entry has its new id. */
  renamed(entry: EntryName, id: string, entries: readonly ChangedEntry[]): Draft {
    const now = { ...entry, id, was: this.savedId(entry) };
    return this.as(entries, this.saved.version, new Map(this.byPath).set(pathOf(now), now));
  }

  /** The changed entries, with a renamed one only under its new id. */
  get touched(): ChangedEntry[] {
    return this.changed.filter((entry) => entry.written !== undefined || !this.renamedFrom(entry));
  }

  /** Only what differs is sent, so that the rest of an entry keeps its very text. */
  edits(): PackEdit[] {
    // What refers to a renamed entry is among the changed entries already.
    const renames = this.changed.flatMap(({ section, id, was }) =>
      was === undefined ? [] : [{ path: [section, was], rename: id, references: false }],
    );
    const values = this.touched
      .flatMap((entry) => differences(this.savedValue(entry), entry.written, stepsOf(entry)))
      .map(({ path, after }) => ({ path: [...path], value: after }));
    return [...renames, ...values];
  }

  /** For people: as fine as can be, with the default for a knob that the pack did not write. */
  differencesOf(entry: ChangedEntry): Difference[] {
    const { fixed } = this.saved.sections.get(entry.section)!;
    const unwritten = fixed && isMap(entry.written) ? {} : undefined;
    const path = stepsOf(entry);
    return [
      ...(entry.was === undefined ? [] : [{ path, before: `id ${entry.was}`, after: `id ${entry.id}` }]),
      ...differences(this.savedValue(entry) ?? unwritten, entry.written, path, this.field(entry).type),
    ];
  }
}
