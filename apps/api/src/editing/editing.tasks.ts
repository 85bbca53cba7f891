import {
  editPack,
  loadCatalog,
  packTables,
  packVersion,
  parsePack,
  SECTION_NAMES,
  writtenEntry,
} from '@quintain/catalog';
import { checkCatalog } from '@quintain/compiler';
import type { DraftCheck, PackEdit, PackEntries, PreviewRequest, SectionFields } from '@quintain/contracts';
import { Ruleset, type OwnNames } from '@quintain/model';
import { readPackFiles } from '@quintain/runtime';
import type { CheckedPack, StoredPack } from '@quintain/store';
import { reachOfDraft, type DraftReach } from '@quintain/studies';
import { checkPack } from '../content/content.tasks';
import { catalogOf } from '../packs/catalog-of';
import { changedEntries } from '../packs/changed-entries';

export { packTables } from '@quintain/catalog';
export { packStamp } from '@quintain/runtime';
export { formulaValues } from './formulas.tasks';
export { zipPack } from './zip-pack';

export function grownTables(names: OwnNames): SectionFields[] {
  return packTables(new Ruleset(names));
}

export function listEntries(content: StoredPack): Pick<PackEntries, 'entries' | 'names'> {
  const catalog = catalogOf(content);
  const entries = SECTION_NAMES.flatMap((section) =>
    catalog
      .definedIds(section)
      .map((id) => ({ section, id, written: writtenEntry(catalog, section, id).own })),
  );
  return { entries, names: catalog.ruleset.own };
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
    names: after.ruleset.own,
  };
}

export function planPreview(
  before: StoredPack,
  edits: readonly PackEdit[],
  scope: Pick<PreviewRequest, 'builds' | 'encounters' | 'level'>,
): DraftReach & { after: StoredPack } {
  const files = edits.length > 0 ? editPack(catalogOf(before).pack, edits) : before.files;
  const after = { version: packVersion(files), files };
  return { after, ...reachOfDraft({ before, after }, scope) };
}

export async function readFolder(path: string): Promise<CheckedPack> {
  return checkPack(await readPackFiles(path));
}
