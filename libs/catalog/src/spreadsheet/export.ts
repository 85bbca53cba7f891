import { Refusal } from '@quintain/model';
import { tableCsv, tablesWorkbook, type CsvOptions, type Table } from '@quintain/sheets';
import type { PackCatalog } from '../pack-catalog';
import { SECTION_NAMES } from '../tables/sections';
import { sectionTable } from './section-table';
import type { SheetOptions } from './find-sheets';
import { mappedTables } from './update';

function tablesOf(catalog: PackCatalog, { section, map }: SheetOptions): Table[] {
  if (map) return mappedTables(catalog, map, section);
  return (section ? [section] : SECTION_NAMES).map((name) => sectionTable(catalog, name));
}

export function exportCsv(
  catalog: PackCatalog,
  options: SheetOptions & CsvOptions,
): { section: string; csv: string } {
  const [table, another] = tablesOf(catalog, options);
  if (another)
    throw Refusal.of('invalid-value', '', 'A CSV file holds one section. Name it, or export a workbook.');
  return { section: table!.name, csv: tableCsv(table!, { delimiter: options.delimiter, bom: options.bom }) };
}

/** Without a section or a map, it has a worksheet for every section. */
export function exportWorkbook(catalog: PackCatalog, options: SheetOptions): Promise<Uint8Array> {
  return tablesWorkbook(tablesOf(catalog, options));
}
