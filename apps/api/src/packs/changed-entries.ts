import { isDeepStrictEqual } from 'node:util';
import { SECTION_NAMES, writtenEntry, type PackCatalog } from '@quintain/catalog';
import type { ChangedEntry } from '@quintain/contracts';

/** The entries that `after` writes otherwise than `before`. One that it has deleted has no `written`. */
export function changedEntries(before: PackCatalog, after: PackCatalog): ChangedEntry[] {
  return SECTION_NAMES.flatMap((section) =>
    [...new Set([...after.definedIds(section), ...before.definedIds(section)])].flatMap((id) => {
      const [was, written] = [before, after].map((catalog) =>
        catalog.written(section, id)?.node ? (writtenEntry(catalog, section, id).own ?? {}) : undefined,
      );
      return isDeepStrictEqual(was, written) ? [] : [{ section, id, written }];
    }),
  );
}
