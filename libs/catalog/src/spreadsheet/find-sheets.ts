// Finds the tables in a file, and the section that each is about.
import { orRefusal, Refusal, type Diagnostic } from '@quintain/model';
import {
  cellFault,
  fileRefusal,
  findHeader,
  headingKey,
  PLAIN_NUMBER,
  readSheetFile,
  ROWS_ABOVE_HEADER,
  splitHeading,
} from '@quintain/sheets';
import type { DecimalMark, Grid, HeaderScore, SheetFile } from '@quintain/sheets';
import { canonical, didYouMean } from '../names';
import type { PackCatalog } from '../pack-catalog';
import { quote } from '../syntax/nodes';
import { SECTION_NAMES, type PackSection } from '../tables/sections';
import { byCurve } from './curves';
import { cellUnder, isHeading, readSheet, type Sheet } from './sheet';
import { headingsOf, readSheetMaps, type MapFile, type PlacedMap } from './sheet-map';
import { NeedsMap, starterMap } from './starter-map';
import { fieldNames, shapesOf } from './tables';

export interface SheetOptions {
  readonly section?: PackSection;
  readonly map?: MapFile;
  readonly decimal?: DecimalMark;
}

export interface SectionSheet extends Sheet {
  readonly section: PackSection;
}

interface Found {
  readonly sheets: SectionSheet[];
  readonly notes: Diagnostic[];
}

function headerIndex({ rows }: Grid, score: HeaderScore): ReturnType<typeof findHeader> {
  return findHeader(
    rows.slice(0, ROWS_ABOVE_HEADER).map((row) => row.map(({ text }) => text)),
    score,
  );
}

/** A header has a cell that says `id`, but so may a title. The row that names the most fields wins. */
function plainHeaderScore(catalog: PackCatalog): HeaderScore {
  const names = SECTION_NAMES.flatMap((section) =>
    shapesOf(catalog, section).flatMap(({ type }) => fieldNames(type)),
  );
  const known = new Set([...names, 'section', 'value'].map(headingKey));
  return (texts) => {
    if (!texts.some((text) => isHeading(text, 'id'))) return 0;
    const fields = texts.filter((text) =>
      known.has(headingKey(splitHeading(text).name.split('.')[0]!)),
    ).length;
    const strays = texts.filter((text) => text.trim() !== '').length - fields;
    const numbers = texts.filter((text) => PLAIN_NUMBER.test(text.trim())).length;
    return fields + 1 / (1 + strays + numbers);
  };
}

function mappedHeaderScore(maps: readonly PlacedMap[]): HeaderScore {
  const wanted = new Set(maps.flatMap(headingsOf).map(headingKey));
  return (texts) => new Set(texts.map(headingKey).filter((key) => wanted.has(key))).size;
}

function sectionsIn(name: string): PackSection[] {
  const whole = canonical(SECTION_NAMES, headingKey(name)) as PackSection | undefined;
  const words = name.toLowerCase().split(/[^a-z]+/);
  return whole ? [whole] : SECTION_NAMES.filter((section) => words.includes(section.toLowerCase()));
}

export function statedSections(sheet: Sheet): PackSection[] {
  const stated = sheet.rows.flatMap((row) => {
    const cell = sheet.map ? undefined : cellUnder(sheet, row, 'section');
    const name = cell?.text?.trim();
    if (!name) return [];
    const section = canonical(SECTION_NAMES, name) as PackSection | undefined;
    if (section) return [section];
    const message = `There is no section ${quote(name)}.${didYouMean(name, SECTION_NAMES)}`;
    throw new Refusal([cellFault(sheet.grid.name, cell!, 'invalid-value', message)]);
  });
  return [...new Set(stated)];
}

/** By its `section` column, else by the worksheet's or the file's name, else the only section that has its ids. */
function sectionOf(sheet: Sheet, fileName: string, catalog: PackCatalog): PackSection {
  const clues = [
    statedSections(sheet),
    sectionsIn(sheet.grid.worksheet ?? ''),
    sectionsIn(fileName),
    SECTION_NAMES.filter((section) => sheet.rows.some(({ id }) => catalog.defines(section, id.text.trim()))),
  ];
  const [section, rival] = clues.find((sections) => sections.length > 0) ?? [];
  if (section && !rival) return section;
  const doubt = section ? `could be about ${section} or ${rival}` : 'does not say which section it is about';
  throw Refusal.of(
    'invalid-value',
    '',
    `${sheet.grid.name} ${doubt}. A sheet holds one section: name it with --section.`,
  );
}

/** Each worksheet that has all of the map's columns. */
function mappedSheets(
  file: SheetFile,
  grids: readonly Grid[],
  map: PlacedMap,
  decimal?: DecimalMark,
): Sheet[] {
  const named = grids.filter(
    ({ worksheet }) => !worksheet || !map.worksheet || isHeading(worksheet, map.worksheet),
  );
  if (named.length === 0) {
    const names = grids.map(({ worksheet }) => quote(worksheet!)).join(', ');
    throw map.refusal(
      ['worksheet'],
      `${file.name} has no worksheet ${quote(map.worksheet!)}. It has ${names}.`,
    );
  }
  const fits = named.map((grid) => {
    const { index } = headerIndex(grid, mappedHeaderScore([map]));
    const texts = (grid.rows[index] ?? []).map(({ text }) => text.trim());
    const lacking = headingsOf(map).filter((name) => !texts.some((text) => isHeading(text, name)));
    return { grid, index, texts, lacking };
  });
  const whole = fits.filter(({ lacking }) => lacking.length === 0);
  if (whole.length > 0)
    return whole.flatMap(({ grid, index }) => byCurve(readSheet(grid, index, map, decimal)));
  const { grid, texts, lacking } = fits.sort((a, b) => a.lacking.length - b.lacking.length)[0]!;
  throw new Refusal(
    lacking.flatMap((name) => {
      const place =
        name === map.id
          ? [map.x === undefined ? 'id' : 'x']
          : [Object.hasOwn(map.columns, name) ? 'columns' : 'only', name];
      return map.refusal(place, `${grid.name} has no column ${quote(name)}.${didYouMean(name, texts)}`)
        .diagnostics;
    }),
  );
}

async function findMapped(file: SheetFile, catalog: PackCatalog, options: SheetOptions): Promise<Found> {
  const maps = readSheetMaps(options.map!, options.section);
  const grids = await readSheetFile(file, mappedHeaderScore(maps));
  const sheets = maps.flatMap((map) =>
    mappedSheets(file, grids, map, options.decimal).map((sheet) => ({
      ...sheet,
      section: map.section ?? sectionOf(sheet, file.name, catalog),
    })),
  );
  return { sheets, notes: [] };
}

async function findPlain(
  file: SheetFile,
  catalog: PackCatalog,
  { section, decimal }: SheetOptions,
): Promise<Found> {
  const score = plainHeaderScore(catalog);
  const grids = (await readSheetFile(file, score)).filter(({ rows }) => rows.length > 0);
  const tables = grids
    .map((grid) => ({ grid, top: headerIndex(grid, score).index }))
    .filter(({ top }) => top >= 0);
  const needsMap = ({ diagnostics }: Refusal, unread: readonly Grid[]): NeedsMap => {
    const guess = (grid: Grid): PackSection | undefined =>
      section ?? sectionsIn(grid.worksheet ?? '')[0] ?? sectionsIn(file.name)[0];
    const unmapped = unread.map((grid) => ({ grid, section: guess(grid) }));
    return new NeedsMap(diagnostics, starterMap(catalog, unmapped));
  };
  if (tables.length === 0) {
    const message = 'No header was found: one of the first rows must have a column named id.';
    throw needsMap(fileRefusal(file.name, 'syntax', message), grids);
  }
  const sheets = tables.flatMap(({ grid, top }): SectionSheet[] => {
    const named = sectionsIn(grid.worksheet ?? '');
    if (section && named.length > 0 && !named.includes(section)) return [];
    // Among several worksheets, only those that say what they hold are read.
    const saysSection = named.length > 0 || grid.rows[top]!.some(({ text }) => isHeading(text, 'section'));
    if (tables.length > 1 && !saysSection) return [];
    const read = orRefusal(() => {
      const sheet = readSheet(grid, top, undefined, decimal);
      const about = tables.length === 1 && section ? section : sectionOf(sheet, file.name, catalog);
      return section && about !== section ? [] : [{ ...sheet, section: about }];
    });
    if (!(read instanceof Refusal)) return read;
    // A studio's own layout may have a column named id too.
    const header = grid.rows[top]!.map(({ text }) => text).filter((text) => text.trim() !== '');
    throw 2 * Math.ceil(score(header)) < header.length ? needsMap(read, [grid]) : read;
  });
  const unread = section ? [] : grids.filter((grid) => !sheets.some((sheet) => sheet.grid === grid));
  const why = 'Name it after a section, and give it a column named id.';
  const notes = unread.map(({ name }): Diagnostic => ({
    severity: 'warning',
    code: 'unknown-field',
    message: `This worksheet is ignored. ${why}`,
    path: '',
    file: name,
  }));
  return { sheets, notes };
}

export function findSheets(file: SheetFile, catalog: PackCatalog, options: SheetOptions): Promise<Found> {
  return (options.map ? findMapped : findPlain)(file, catalog, options);
}
