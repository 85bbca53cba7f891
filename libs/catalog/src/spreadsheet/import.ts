import { Refusal, type Diagnostic } from '@quintain/model';
import { diffCatalogs, type PackChange } from '../diff';
import { saveEntries } from '../editing/save';
import { errorsNotIn, loadCatalog, readChanges } from '../load';
import { canonical, didYouMean } from '../names';
import { parsePack, type PackFiles } from '../pack';
import type { PackCatalog } from '../pack-catalog';
import { quote } from '../syntax/nodes';
import { SECTION_NAMES, SECTIONS, type PackSection } from '../tables/sections';
import { cellFault, isHeader, readSheet, type Sheet } from './sheet';
import { SheetMerger } from './sheet-merger';

interface Imported {
  readonly section: PackSection;
  readonly files: PackFiles;
  /** What changed in meaning. An edit of a name or a label is saved too, but is not listed. */
  readonly changes: readonly PackChange[];
  readonly diagnostics: readonly Diagnostic[];
}

/** By its `section` column, else by the file's name, else the only section that has its ids. */
function sectionOf(sheet: Sheet, catalog: PackCatalog): PackSection {
  const column = sheet.headers.findIndex(({ text }) => isHeader(text, 'section'));
  const stated = sheet.rows.flatMap(({ cells }) => {
    const name = cells[column]?.text?.trim();
    if (!name) return [];
    const section = canonical(SECTIONS, name) as PackSection | undefined;
    if (section) return [section];
    const message = `There is no section ${quote(name)}.${didYouMean(name, SECTION_NAMES)}`;
    throw new Refusal([cellFault(sheet.name, cells[column]!, 'invalid-value', message)]);
  });
  const words = sheet.name.toLowerCase().split(/[^a-z]+/);
  const clues = [
    [...new Set(stated)],
    SECTION_NAMES.filter((section) => words.includes(section)),
    SECTION_NAMES.filter((section) => sheet.rows.some(({ id }) => catalog.defines(section, id.text.trim()))),
  ];
  const [section, rival] = clues.find((sections) => sections.length > 0) ?? [];
  if (section && !rival) return section;
  const doubt = section ? `could be about ${section} or ${rival}` : 'does not say which section it is about';
  throw Refusal.of(
    'invalid-value',
    '',
    `${sheet.name} ${doubt}. A sheet holds one section: name it with --section.`,
  );
}

/** Merges a sheet into a pack's files, changing only what differs. Any new error refuses it all. */
export async function importCsv(
  files: PackFiles,
  sheetName: string,
  csv: string,
  section?: PackSection,
): Promise<Imported> {
  const pack = parsePack(files);
  const before = loadCatalog(pack);
  const sheet = await readSheet(sheetName, csv);
  section ??= sectionOf(sheet, before);
  const merger = new SheetMerger(sheet, section, before);
  merger.mergeAll();

  const after = readChanges(before, merger.draft);
  const withCell = (diagnostic: Diagnostic): Diagnostic => {
    const { file, line: row = 1, column = 1, code, message } = diagnostic;
    return file === sheetName
      ? { ...diagnostic, message: cellFault(file, { row, column }, code, message).message }
      : diagnostic;
  };
  const errors =
    merger.faults.length > 0
      ? merger.faults
      : errorsNotIn(before.diagnostics, after.diagnostics).map(withCell);
  // The other errors only follow from those in the sheet.
  const inSheet = errors.filter(({ file }) => file === sheetName);
  if (errors.length > 0) throw new Refusal([...(inSheet.length > 0 ? inSheet : errors), ...merger.notes]);

  const saved = saveEntries(pack, merger.draft.changed);
  // Only the saved text can show a clash of ids across sections, or a pack grown past its limits.
  parsePack(saved);
  const warnings = after.diagnostics.filter(({ file }) => file === sheetName).map(withCell);
  return {
    section,
    files: saved,
    changes: diffCatalogs(before, after),
    diagnostics: [...merger.notes, ...warnings],
  };
}
