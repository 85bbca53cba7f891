// What the commands that run a sweep share.
import type { SweepRequest } from '@quintain/contracts';
import { cellsToCsv } from '@quintain/studies';
import { Option, type Command } from 'commander';
import { engineFor } from './engines/engine';
import { enforceStrict } from './pack-input';
import { estimateReport, sweepReport } from './reports/sweep';
import { withCache, withFights, withPrecision, type StudyOptions } from './study-options';
import { diagnosticsOf } from './terminal/diagnostics';
import { printAnswer, printData } from './terminal/output';

export interface CellOptions extends StudyOptions {
  readonly precision?: string;
  readonly csv?: boolean;
  readonly dryRun?: boolean;
}

export function withCells(command: Command, iterationsHelp: string): Command {
  command
    .option('--dry-run', 'count the cells and estimate the time')
    .addOption(new Option('--csv', 'print every cell as CSV').conflicts(['json', 'dryRun']));
  return withCache(withPrecision(withFights(command, iterationsHelp)));
}

export async function printSweep(request: SweepRequest, options: CellOptions): Promise<void> {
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
