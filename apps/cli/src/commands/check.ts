import { checkCatalog } from '@quintain/compiler';
import { hasErrors, type Diagnostic } from '@quintain/model';
import type { Command } from 'commander';
import { askAboutPack } from '../engines/stored-pack';
import { EXIT } from '../exit';
import { withPack, withServer, type PackOptions, type ServerOptions } from '../options';
import { asErrors, readCatalog } from '../pack-input';
import { checkReport } from '../reports/check';
import { printAnswer } from '../terminal/output';

export function define(command: Command): void {
  withServer(withPack(command)).action(async (options: PackOptions & ServerOptions) => {
    const found = await diagnose(options);
    const diagnostics = options.strict ? asErrors(found) : found;
    printAnswer(options, { diagnostics }, () => checkReport(diagnostics));
    if (hasErrors(diagnostics)) process.exitCode = EXIT.badInput;
  });
}

async function diagnose(options: PackOptions & ServerOptions): Promise<readonly Diagnostic[]> {
  if (!options.server) return checkCatalog(await readCatalog(options));
  return (await askAboutPack<{ diagnostics: Diagnostic[] }>(options.server, options)).diagnostics;
}
