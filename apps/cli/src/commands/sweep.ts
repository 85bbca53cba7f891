import type { SweepRequest } from '@quintain/contracts';
import { cellsToCsv } from '@quintain/studies';
import { Option, type Command } from 'commander';
import { engineFor } from '../engines/engine';
import { wholeNumber, withPack } from '../options';
import { enforceStrict } from '../pack-input';
import { estimateReport, sweepReport } from '../reports/sweep';
import { withCache, withFights, withPrecision } from '../study-options';
import { SweepFile, type SweepOptions } from '../sweep-file';
import { diagnosticsOf } from '../terminal/diagnostics';
import { printAnswer, printData } from '../terminal/output';

interface Options extends SweepOptions {
  readonly csv?: boolean;
  readonly dryRun?: boolean;
}

export function define(command: Command): void {
  withPack(command.argument('<file>', 'a YAML or JSON file of builds, encounters and axes'))
    .option('--dry-run', 'count the cells and estimate the time')
    .addOption(new Option('--csv', 'print every cell as CSV').conflicts(['json', 'dryRun']))
    .option('--top <n>', 'race: drop cells that cannot be among the best n', wholeNumber(1));
  withCache(withPrecision(withFights(command, "fights for each cell, in place of the file's"))).action(
    sweepFile,
  );
}

async function sweepFile(path: string, options: Options): Promise<void> {
  const file = new SweepFile(path);
  await sweep(file.request(options), options).catch((error: unknown) => {
    throw file.withLines(error);
  });
}

async function sweep(request: SweepRequest, options: Options): Promise<void> {
  const engine = await engineFor(options);
  if (options.dryRun) {
    const estimate = await engine.estimateSweep(request, options.content);
    return printAnswer(options, estimate, () => estimateReport(estimate));
  }
  const result = await engine.sweep(request, options.content);
  enforceStrict(options, diagnosticsOf(result.cells));
  if (options.csv) printData(cellsToCsv(result.cells, result.axes));
  else printAnswer(options, result, () => sweepReport(result, request.top !== undefined));
}
