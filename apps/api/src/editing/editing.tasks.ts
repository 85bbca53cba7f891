import { editPack, packVersion, SECTION_NAMES, writtenEntry } from '@quintain/catalog';
import type { DraftCheck, PackEdit, Selection, WrittenEntry } from '@quintain/contracts';
import { readPackFiles } from '@quintain/runtime';
import type { CheckedPack, StoredPack } from '@quintain/store';
import { reachOfDraft, type DraftReach } from '@quintain/studies';
import { checkPack } from '../content/content.tasks';
import { catalogOf } from '../packs/catalog-of';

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
  const { version, diagnostics } = applyEdits(pack, edits);
  return { version, diagnostics: [...diagnostics] };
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
