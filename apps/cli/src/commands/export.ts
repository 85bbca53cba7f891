import { statSync } from 'node:fs';
import {
  exportCsv,
  exportWorkbook,
  resolvedPack,
  SECTION_NAMES,
  sectionNamed,
  updateSheets,
} from '@quintain/catalog';
import type { PackCatalog, SheetOptions } from '@quintain/catalog';
import { Refusal } from '@quintain/model';
import { SEPARATORS } from '@quintain/sheets';
import { Option, type Command } from 'commander';
import { withPack, type PackOptions } from '../options';
import { writeOutput } from '../output-file';
import { enforceStrict, readCatalog } from '../pack-input';
import { readMap, readSheet, withMap, type MapOptions } from '../sheet-input';
import { diagnosticLines } from '../terminal/diagnostics';
import { printAnswer, printData, printJson } from '../terminal/output';

interface Options extends PackOptions, MapOptions {
  readonly out?: string;
  readonly addRows?: boolean;
  readonly resolved?: boolean;
  readonly separator?: keyof typeof SEPARATORS;
  readonly bom?: boolean;
}

export function define(command: Command): void {
  withMap(withPack(command))
    .argument('[section]', SECTION_NAMES.join(', '))
    .option(
      '--out <file>',
      'a .csv or .xlsx file to write. In one that exists, only cells that differ change',
    )
    .option('--add-rows', 'with a map, add rows for the entries that an existing sheet lacks')
    .addOption(
      new Option('--resolved', 'one JSON document for an engine, with all values filled in').conflicts([
        'map',
        'separator',
        'bom',
        'addRows',
      ]),
    )
    .addOption(
      new Option('--separator <name>', 'between cells (default: comma)').choices(Object.keys(SEPARATORS)),
    )
    .option('--bom', 'start with a byte-order mark, which Excel needs to read text beyond ASCII')
    .action(exportPack);
}

async function exportPack(name: string | undefined, options: Options): Promise<void> {
  const { out, resolved, decimal, bom } = options;
  const catalog = await readCatalog(options);
  const asked = {
    section: name === undefined ? undefined : sectionNamed(name),
    map: readMap(options),
    decimal,
  };
  const save = (content: string | Uint8Array): void => {
    writeOutput(out!, content);
    printAnswer(options, { file: out }, () => [`Wrote ${out}.`]);
  };
  if (resolved) {
    const document = resolvedPack(catalog, asked.section);
    enforceStrict(options, catalog.diagnostics);
    return (out === undefined ? printData : save)(`${JSON.stringify(document, null, 2)}\n`);
  }
  if (out !== undefined && statSync(out, { throwIfNoEntry: false })?.size)
    return updateFile(catalog, out, asked, options);
  if (out !== undefined && /\.(xls[bm]?|ods|json)$/i.test(out))
    throw Refusal.of('invalid-value', '', 'A new sheet is an .xlsx or a CSV file. For JSON, add --resolved.');
  if (out !== undefined && /\.xlsx$/i.test(out)) return save(await exportWorkbook(catalog, asked));
  const delimiter = SEPARATORS[options.separator ?? (/\.tsv$/i.test(out ?? '') ? 'tab' : 'comma')];
  const exported = exportCsv(catalog, { ...asked, delimiter, bom });
  if (out !== undefined) save(exported.csv);
  else if (options.json) printJson(exported);
  else printData(exported.csv);
}

async function updateFile(
  catalog: PackCatalog,
  file: string,
  asked: SheetOptions,
  options: Options,
): Promise<void> {
  const { bytes, cells, diagnostics } = await updateSheets(catalog, readSheet(file), {
    ...asked,
    addRows: options.addRows,
  });
  enforceStrict(options, diagnostics);
  if (cells > 0) writeOutput(file, bytes);
  printAnswer(options, { file, cells, diagnostics }, () => [
    ...diagnosticLines(diagnostics),
    cells === 0
      ? `${file} already has these values.`
      : `Changed ${cells} cell${cells === 1 ? '' : 's'} of ${file}.`,
  ]);
}
