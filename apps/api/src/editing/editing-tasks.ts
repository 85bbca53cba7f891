// The editor's work on packs, which runs on the pack threads.
import { editPack, packTables, packVersion, SECTION_NAMES, writtenEntry } from '@quintain/catalog';
import type { DraftCheck, PackEdit, Selection, WrittenEntry } from '@quintain/contracts';
import { packStamp, readPackFiles } from '@quintain/runtime';
import type { CheckedPack, PackFiles, StoredPack } from '@quintain/store';
import { reachOfDraft, Shelf, type DraftReach } from '@quintain/studies';
import { checkPack } from '../packs/read-upload';
import { zipPack } from './zip-pack';

function listEntries(content: StoredPack): WrittenEntry[] {
  const catalog = new Shelf({ content }).catalog({});
  return SECTION_NAMES.flatMap((section) =>
    catalog
      .definedIds(section)
      .map((id) => ({ section, id, written: writtenEntry(catalog, section, id).own })),
  );
}

function applyEdits(files: PackFiles, edits: readonly PackEdit[]): CheckedPack {
  return checkPack(editPack(files, edits));
}

function checkEdits(files: PackFiles, edits: readonly PackEdit[]): DraftCheck {
  const { version, diagnostics } = applyEdits(files, edits);
  return { version, diagnostics: [...diagnostics] };
}

function planPreview(
  before: StoredPack,
  edits: readonly PackEdit[],
  encounters: Selection,
): DraftReach & { after: StoredPack } {
  const files = edits.length > 0 ? editPack(before.files, edits) : before.files;
  const after = { version: packVersion(files), files };
  return { after, ...reachOfDraft({ before, after }, encounters) };
}

async function readFolder(path: string): Promise<CheckedPack> {
  return checkPack(await readPackFiles(path));
}

export const EDITING_TASKS = {
  applyEdits,
  checkEdits,
  listEntries,
  packStamp,
  packTables,
  planPreview,
  readFolder,
  zipPack,
};
