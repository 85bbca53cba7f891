import * as catalog from '@quintain/catalog';
import type { ExportQuery, ImportReport, LogRequest } from '@quintain/contracts';
import type { Diagnostic } from '@quintain/model';
import { readBinaryFile } from '@quintain/runtime';
import { SEPARATORS, writeLog, type SheetFile } from '@quintain/sheets';
import type { CheckedPack, StoredPack } from '@quintain/store';
import { fightLog } from '@quintain/studies';
import { checkPack } from '../content/content.tasks';
import type { Upload } from '../http/uploads';
import { catalogOf } from '../packs/catalog-of';

export { summarizeLog } from '@quintain/runtime';
export { calibrate } from '@quintain/studies';

interface Asked extends Omit<catalog.SheetOptions, 'section'> {
  readonly section?: string;
}

type ImportOutcome =
  | { readonly report: ImportReport; readonly pack?: CheckedPack }
  | { readonly refused: readonly Diagnostic[]; readonly map?: string };

const sheetOf = ({ name, path }: Upload): SheetFile => ({ name, bytes: readBinaryFile(path) });

function optionsOf({ section, map, decimal }: Asked): catalog.SheetOptions {
  return { section: section === undefined ? undefined : catalog.sectionNamed(section), map, decimal };
}

export async function importSheet(
  pack: StoredPack,
  sheet: Upload,
  asked: Asked,
  dryRun: boolean,
): Promise<ImportOutcome> {
  try {
    const { files, report } = await catalog.importSheets(pack.files, sheetOf(sheet), optionsOf(asked));
    return { report, pack: dryRun ? undefined : checkPack(files) };
  } catch (error) {
    // Only a refusal's diagnostics would cross to the other thread.
    if (error instanceof catalog.NeedsMap) return { refused: error.diagnostics, map: error.map };
    throw error;
  }
}

export async function exportPack(pack: StoredPack, asked: Asked & ExportQuery): Promise<Uint8Array> {
  const options = optionsOf(asked);
  if (asked.format === 'xlsx') return catalog.exportWorkbook(catalogOf(pack), options);
  if (asked.format === 'resolved')
    return Buffer.from(JSON.stringify(catalog.resolvedPack(catalogOf(pack), options.section)));
  return Buffer.from(
    catalog.exportCsv(catalogOf(pack), { ...options, delimiter: SEPARATORS[asked.separator], bom: asked.bom })
      .csv,
  );
}

export async function updateSheet(
  pack: StoredPack,
  sheet: Upload,
  asked: Asked & { addRows: boolean },
): Promise<Uint8Array> {
  return (
    await catalog.updateSheets(catalogOf(pack), sheetOf(sheet), {
      ...optionsOf(asked),
      addRows: asked.addRows,
    })
  ).bytes;
}

export function writeFightLog(request: LogRequest, content: StoredPack): string {
  return writeLog(fightLog(request, { content }), request.format);
}
