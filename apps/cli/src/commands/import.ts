import { importSheets, NeedsMap, sectionNamed } from '@quintain/catalog';
import type { ImportReport } from '@quintain/contracts';
import type { Written } from '@quintain/model';
import { readPackFiles, writePackFiles } from '@quintain/runtime';
import type { Command } from 'commander';
import { EXIT } from '../exit';
import { withStrict, type PackOptions } from '../options';
import { enforceStrict } from '../pack-input';
import { readMap, readSheet, withMap, type MapOptions } from '../sheet-input';
import { diagnosticLines } from '../terminal/diagnostics';
import { printAnswer, printData, printJson, printNotice } from '../terminal/output';
import type { Line } from '../terminal/text';

interface Options extends PackOptions, MapOptions {
  readonly content: string;
  readonly section?: string;
  readonly dryRun?: boolean;
}

const MAP_HINT =
  'Here is a map to start from. Save it, fill in the columns that you need, and give it with --map.';

export function define(command: Command): void {
  withMap(withStrict(command))
    .argument('<sheet>', 'a CSV file or an .xlsx workbook')
    .requiredOption('--content <pack>', "the pack's file or folder, which is changed in place")
    .option('--section <name>', 'the section that it holds (default: what the sheet says)')
    .option('--dry-run', 'show the changes and save nothing')
    .action((sheet: string, options: Options) =>
      importSheet(sheet, options).catch((error: unknown) => offerMap(error, options)),
    );
}

async function importSheet(sheet: string, options: Options): Promise<void> {
  const before = await readPackFiles(options.content);
  const section = options.section === undefined ? undefined : sectionNamed(options.section);
  const { files, report } = await importSheets(before, readSheet(sheet), {
    section,
    map: readMap(options),
    decimal: options.decimal,
  });
  enforceStrict(options, report.diagnostics);
  if (!options.dryRun) await writePackFiles(options.content, before, files);
  printAnswer(options, report, () => importLines(report, options));
}

/** The map goes alone to standard output, so that it can be sent to a file. */
function offerMap(error: unknown, { json }: Options): void {
  if (!(error instanceof NeedsMap) || error.map === undefined) throw error;
  process.exitCode = EXIT.badInput;
  if (json) return printJson({ diagnostics: error.diagnostics, map: error.map });
  printNotice([...diagnosticLines(error.diagnostics), '', MAP_HINT, '']);
  printData(error.map);
}

function shown(value: Written): string {
  if (value === null) return '(none)';
  return typeof value === 'string' && !value.includes('\n') ? value : JSON.stringify(value);
}

function importLines({ diagnostics, changes, files, map }: ImportReport, { dryRun }: Options): Line[] {
  return [
    ...diagnosticLines(diagnostics),
    ...changes.flatMap(({ path, before, after, inheritedFrom }) =>
      inheritedFrom ? [] : `${path}: ${shown(before)} → ${shown(after)}`,
    ),
    files.length === 0
      ? 'The pack already has these values.'
      : `${dryRun ? 'Would save' : 'Saved'} ${files.join(', ')}.`,
    ...(map === undefined
      ? []
      : ['', `Most columns were not understood. ${MAP_HINT}`, '', ...map.trimEnd().split('\n')]),
  ];
}
