import {
  editPack,
  loadCatalog,
  packVersion,
  parsePack,
  SECTION_NAMES,
  writtenEntry,
} from '@quintain/catalog';
import { checkCatalog } from '@quintain/compiler';
import type { DraftCheck, PackEdit, Selection, WrittenEntry } from '@quintain/contracts';
import { readPackFiles } from '@quintain/runtime';
import type { CheckedPack, StoredPack } from '@quintain/store';
import { reachOfDraft, type DraftReach } from '@quintain/studies';
import { checkPack } from '../content/content.tasks';
import { catalogOf } from '../packs/catalog-of';
import { changedEntries } from '../packs/changed-entries';

export { packTables } from '@quintain/catalog';
export { packStamp } from '@quintain/runtime';
export { zipPack } from './zip-pack';

export function listEntries(content: StoredPack): WrittenEntry[] {
  const catalog = catalogOf(content);
  return SECTION_NAMES.flatMap((section) =>
    catalog
      .definedIds(section)
      .map((id) => ({ section, id, written: writtenEntry(catalog, section, id).own })),
  );
}

export function applyEdits(pack: StoredPack, edits: readonly PackEdit[]): CheckedPack {
  return checkPack(editPack(catalogOf(pack).pack, edits));
}

export function checkEdits(pack: StoredPack, edits: readonly PackEdit[]): DraftCheck {
  const before = catalogOf(pack);
  const files = editPack(before.pack, edits);
  const after = loadCatalog(parsePack(files));
  return {
    version: packVersion(files),
    diagnostics: [...checkCatalog(after)],
    entries: changedEntries(before, after),
  };
}

export function planPreview(
  before: StoredPack,
  edits: readonly PackEdit[],
  scope: Record<'builds' | 'encounters', Selection>,
): DraftReach & { after: StoredPack } {
  const files = edits.length > 0 ? editPack(catalogOf(before).pack, edits) : before.files;
  const after = { version: packVersion(files), files };
  return { after, ...reachOfDraft({ before, after }, scope) };
}

export async function readFolder(path: string): Promise<CheckedPack> {
  return checkPack(await readPackFiles(path));
}
