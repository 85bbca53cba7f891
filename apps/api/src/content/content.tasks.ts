import {
  diffCatalogs,
  loadCatalog,
  packVersion,
  parsePack,
  type PackCatalog,
  type PackChange,
} from '@quintain/catalog';
import { checkCatalog } from '@quintain/compiler';
import { packFilesSchema, parseRequest, type ContentNotes } from '@quintain/contracts';
import type { CheckedPack, Labeled, PackFiles, StoredPack } from '@quintain/store';
import { catalogOf } from '../packs/catalog-of';

export interface Upload extends CheckedPack {
  readonly notes: ContentNotes;
}

function labelsOf(catalog: PackCatalog): Labeled[] {
  return (['builds', 'parties', 'encounters'] as const).flatMap((section) =>
    catalog.ids(section).flatMap((id): Labeled[] => {
      const { labels } = catalog.presentation(section, id);
      return labels.length === 0
        ? []
        : [{ role: section === 'encounters' ? 'encounter' : 'build', id, labels }];
    }),
  );
}

/** Throws a `Refusal` for a pack that cannot be read at all. Faults in its entries are diagnostics. */
export function checkPack(files: PackFiles): CheckedPack {
  // Not by `catalogOf`, which would keep drafts that are never read again.
  const catalog = loadCatalog(parsePack(files));
  return {
    version: packVersion(files),
    files,
    diagnostics: checkCatalog(catalog),
    labels: labelsOf(catalog),
  };
}

function asFileList(text: string): unknown {
  try {
    const body: unknown = JSON.parse(text);
    return typeof body === 'object' && body !== null && 'files' in body ? body : undefined;
  } catch {
    // Read as a pack, its fault gets a line and a column.
    return undefined;
  }
}

/** A request's body: one file's text, or JSON's `{files}`. */
export function readUpload(text: string, format: 'json' | 'yaml'): Upload {
  const fileList = format === 'json' ? asFileList(text) : undefined;
  const { files, ...notes } = fileList
    ? parseRequest(packFilesSchema, fileList)
    : { files: { [`pack.${format}`]: text } };
  return { ...checkPack(files), notes };
}

export function diffPacks(before: StoredPack, after: StoredPack): PackChange[] {
  return diffCatalogs(catalogOf(before), catalogOf(after));
}
