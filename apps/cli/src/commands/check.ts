import { checkCatalog } from '@quintain/compiler';
import { hasErrors, Refusal, type Diagnostic } from '@quintain/model';
import type { Command } from 'commander';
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
  if (options.set)
    throw Refusal.of('invalid-value', '', 'A service checks a pack as stored: leave out --set or --server.');
  const { ServiceClient } = await import('../engines/service-client');
  const client = new ServiceClient(options.server, options.key);
  const version = await client.contentOf(options.content);
  return (await client.get<{ diagnostics: Diagnostic[] }>(`content/${version}`)).diagnostics;
}
