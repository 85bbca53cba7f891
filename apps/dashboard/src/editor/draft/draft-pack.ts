import type { PackEdit, PackEntries, SectionFields } from '@quintain/contracts';
import type { Field } from '@quintain/model';
import { differences, merge, type Difference } from './differences';
import { fieldOf, isMap, same, textOf, type Value } from './written';

export interface EntryName {
  readonly section: string;
  readonly id: string;
}

/** A deleted entry has no `written`. */
export interface ChangedEntry extends EntryName {
  readonly written?: Value;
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

  constructor(sections: readonly SectionFields[], { version, entries }: PackEntries) {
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

  constructor(
    readonly saved: SavedPack,
    readonly changed: readonly ChangedEntry[] = [],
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
    const { entry, fixed } = this.saved.sections.get(section)!;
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
    const changed = new Map(this.byPath).set(pathOf(entry), { section, id, written });
    if (same(written, this.saved.value(entry))) changed.delete(pathOf(entry));
    return { version: this.saved.version, changed: [...changed.values()] };
  }

  /** Only what differs is sent, so that the rest of an entry keeps its very text. */
  edits(): PackEdit[] {
    return this.changed
      .flatMap((entry) => differences(this.saved.value(entry), entry.written, stepsOf(entry)))
      .map(({ path, after }) => ({ path: [...path], value: after }));
  }

  /** For people: as fine as can be, with the default for a knob that the pack did not write. */
  differencesOf(entry: ChangedEntry): Difference[] {
    const { fixed } = this.saved.sections.get(entry.section)!;
    const unwritten = fixed && isMap(entry.written) ? {} : undefined;
    return differences(this.saved.value(entry) ?? unwritten, entry.written, stepsOf(entry), true);
  }

  /** The same changes, made on a newer version. */
  movedTo(newer: SavedPack): { draft: Draft; clashes: Difference[] } {
    const clashes: Difference[] = [];
    const changed = this.changed
      .map((entry) => {
        const sides = { base: this.saved.value(entry), theirs: newer.value(entry), mine: entry.written };
        return { ...entry, written: merge(sides, stepsOf(entry), clashes) };
      })
      .filter((entry) => !same(entry.written, newer.value(entry)));
    return { draft: { version: newer.version, changed }, clashes };
  }
}
