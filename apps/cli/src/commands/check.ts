import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { checkCatalog } from '@quintain/compiler';
import { hasErrors, type Diagnostic } from '@quintain/model';
import type { Command } from 'commander';
import { askAboutPack } from '../engines/stored-pack';
import { EXIT } from '../exit';
import {
  ignoringThreads,
  withHtml,
  withPack,
  withServer,
  type PackOptions,
  type ServerOptions,
} from '../options';
import { asErrors, readCatalog } from '../pack-input';
import { saveHtml } from '../report-files';
import { checkReport } from '../reports/check';
import { printAnswer } from '../terminal/output';

export function define(command: Command): void {
  withHtml(withServer(withPack(ignoringThreads(command)))).action(
    async (options: PackOptions & ServerOptions) => {
      const found = await diagnose(options);
      const diagnostics = options.strict ? asErrors(found) : found;
      const pack = options.isStarterPack ? 'The starter pack' : 'The pack';
      await saveHtml(options, {}, () => ({ kind: 'check', result: diagnostics }));
      printAnswer(options, { diagnostics }, () => checkReport(fromHere(diagnostics, options), pack));
      if (hasErrors(diagnostics)) process.exitCode = EXIT.badInput;
    },
  );
}

/** A diagnostic names its file within the pack. A link in a terminal needs the path from here. */
function fromHere(diagnostics: readonly Diagnostic[], { content }: PackOptions): readonly Diagnostic[] {
  const stats = content === undefined ? undefined : statSync(content, { throwIfNoEntry: false });
  if (content === undefined || stats === undefined) return diagnostics;
  const folder = stats.isDirectory() ? content : dirname(content);
  return diagnostics.map((found) => ({ ...found, file: found.file && join(folder, found.file) }));
}

async function diagnose(options: PackOptions & ServerOptions): Promise<readonly Diagnostic[]> {
  if (!options.server) return checkCatalog(await readCatalog(options));
  return (await askAboutPack<{ diagnostics: Diagnostic[] }>(options.server, options)).diagnostics;
}
