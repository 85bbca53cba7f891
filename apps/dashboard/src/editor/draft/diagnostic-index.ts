import type { Diagnostic } from '@quintain/model';
import { pathOf, type DraftPack, type EntryName } from './draft-pack';

/** Diagnostics by the entry that they are about. */
export class DiagnosticIndex {
  readonly byEntry = new Map<string, { entry: EntryName; diagnostics: Diagnostic[] }>();
  /** Those about no entry, such as an unknown section. */
  readonly loose: Diagnostic[] = [];
  readonly errors: readonly Diagnostic[];

  constructor(pack: DraftPack, all: readonly Diagnostic[]) {
    this.errors = all.filter(({ severity }) => severity === 'error');
    for (const diagnostic of all) {
      const entry = entryAt(pack, diagnostic.path);
      if (entry && !this.byEntry.has(pathOf(entry)))
        this.byEntry.set(pathOf(entry), { entry, diagnostics: [] });
      (entry ? this.byEntry.get(pathOf(entry))!.diagnostics : this.loose).push(diagnostic);
    }
  }

  of(entry: EntryName): readonly Diagnostic[] {
    return this.byEntry.get(pathOf(entry))?.diagnostics ?? [];
  }
}

/** An id may have dots in it, so the longest that fits is meant. */
export function entryAt(pack: DraftPack, dotted: string): EntryName | undefined {
  const [section = '', ...steps] = dotted.split('.');
  for (let length = steps.length; length >= 0; length--) {
    const entry = { section, id: steps.slice(0, length).join('.') };
    if (pack.has(entry)) return entry;
  }
  return undefined;
}
