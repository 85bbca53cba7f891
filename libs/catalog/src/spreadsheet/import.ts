import { isDeepStrictEqual } from 'node:util';
import type { ImportReport } from '@quintain/contracts';
import { Refusal, type Diagnostic } from '@quintain/model';
import { cellFault, fileRefusal, type SheetFile } from '@quintain/sheets';
import { diffCatalogs, type PackChange } from '../diff';
import { Draft } from '../editing/draft';
import { saveEntries } from '../editing/save';
import { errorsNotIn, loadCatalog, readChanges } from '../load';
import { parsePack, type PackFiles } from '../pack';
import type { PackCatalog } from '../pack-catalog';
import { childOf, toWritten } from '../syntax/nodes';
import { NAMING_SECTIONS, pathOf } from '../tables/sections';
import { PRESENTATION_FIELDS } from '../tables/shared';
import { findSheets, type SectionSheet, type SheetOptions } from './find-sheets';
import { SheetMerger } from './sheet-merger';
import { NeedsMap, starterMap } from './starter-map';

export interface Imported {
  readonly files: PackFiles;
  readonly report: ImportReport;
}

/** What moves no number, and so is not in a diff. */
function textChanges(before: PackCatalog, draft: Draft): PackChange[] {
  return [...draft.changed.values()].flatMap(({ section, id, node }) =>
    ['extends', ...Object.keys(PRESENTATION_FIELDS)].flatMap((name) => {
      const [was = null, now = null] = [before.written(section, id)?.node, node]
        .map((entry) => childOf(entry, name))
        .map((value) => value && toWritten(value));
      const path = `${pathOf(section, id)}.${name}`;
      return isDeepStrictEqual(was, now) ? [] : [{ path, section, id, before: was, after: now }];
    }),
  );
}

/** A pack's own stats, resources and the like go first, since other sections have columns for them. */
function mergeSheets(sheets: readonly SectionSheet[], before: PackCatalog, draft: Draft): SheetMerger[] {
  const firstRows = new Map();
  return [true, false].flatMap((isNaming) => {
    const catalog = draft.changed.size > 0 ? readChanges(before, draft) : before;
    const mergers = sheets
      .filter(({ section }) => NAMING_SECTIONS.has(section) === isNaming)
      .map((sheet) => new SheetMerger(sheet, catalog, draft, firstRows));
    for (const merger of mergers) merger.mergeAll();
    return mergers;
  });
}

/** Refuses a sheet of which no column was understood. */
function suggestMap(catalog: PackCatalog, mergers: readonly SheetMerger[]): string | undefined {
  const puzzling = mergers.filter(
    ({ sheet, columns }) => !sheet.map && columns.ignored.size > columns.understood.size,
  );
  const map = starterMap(
    catalog,
    puzzling.map(({ sheet }) => sheet),
  );
  const lost = puzzling.find(({ columns }) => columns.understood.size === 0);
  if (!lost) return map;
  const { grid, section } = lost.sheet;
  const message = `No column of ${grid.name} is a field of ${section}. Rename its headings, or give a map.`;
  throw new NeedsMap(
    [...fileRefusal(grid.name, 'unknown-field', message).diagnostics, ...lost.columns.notes],
    map,
  );
}

/** Merges a CSV file or a workbook into a pack's files, changing only what differs. Any new error refuses it all. */
export async function importSheets(
  files: PackFiles,
  file: SheetFile,
  options: SheetOptions = {},
): Promise<Imported> {
  const pack = parsePack(files);
  const before = loadCatalog(pack);
  const found = await findSheets(file, before, options);
  if (found.sheets.length === 0) {
    const message = `${file.name} has no worksheet named after ${options.section ?? 'a section'}. Rename one, or give a map.`;
    throw fileRefusal(file.name, 'invalid-value', message);
  }
  const draft = new Draft(before);
  const mergers = mergeSheets(found.sheets, before, draft);
  const map = suggestMap(before, mergers);
  const notes = [...found.notes, ...mergers.flatMap((merger) => merger.notes)];
  const faults = mergers.flatMap((merger) => merger.faults);

  const after = readChanges(before, draft);
  const names = new Set(found.sheets.map(({ grid }) => grid.name));
  const inSheet = (diagnostic: Diagnostic): boolean => names.has(diagnostic.file ?? '');
  const withCell = (diagnostic: Diagnostic): Diagnostic => {
    const { file: name = '', line: row = 1, column = 1, code, message } = diagnostic;
    return inSheet(diagnostic)
      ? { ...diagnostic, message: cellFault(name, { row, column }, code, message).message }
      : diagnostic;
  };
  const errors =
    faults.length > 0 ? faults : errorsNotIn(before.diagnostics, after.diagnostics).map(withCell);
  if (errors.length > 0) {
    // The other errors only follow from those in the sheet.
    const diagnostics = [...(errors.some(inSheet) ? errors.filter(inSheet) : errors), ...notes];
    throw map ? new NeedsMap(diagnostics, map) : new Refusal(diagnostics);
  }

  const saved = saveEntries(pack, draft.changed);
  // Only the saved text can show a clash of ids across sections, or a pack grown past its limits.
  if (draft.changed.size > 0) parsePack(saved);
  const sections = [...new Set(found.sheets.map(({ section }) => section))];
  const report = {
    section: sections[0]!,
    sections,
    files: Object.keys(saved).filter((path) => saved[path] !== files[path]),
    changes: [...diffCatalogs(before, after), ...textChanges(before, draft)],
    diagnostics: [...notes, ...after.diagnostics.filter(inSheet).map(withCell)],
    ...(map && { map }),
  };
  return { files: saved, report };
}
