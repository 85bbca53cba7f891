import type { Command } from 'commander';
import { wholeNumber, withPack } from '../options';
import { printSweep, withCells, type CellOptions } from '../run-sweep';
import { SweepFile, type SweepOptions } from '../sweep-file';

export function define(command: Command): void {
  withPack(command.argument('<file>', 'a YAML or JSON file of builds, encounters and axes')).option(
    '--top <n>',
    'race: drop cells that cannot be among the best n',
    wholeNumber(1),
  );
  withCells(command, "fights for each cell, in place of the file's").action(sweepFile);
}

async function sweepFile(path: string, options: SweepOptions & CellOptions): Promise<void> {
  const file = new SweepFile(path);
  await printSweep(file.request(options), options).catch((error: unknown) => {
    throw file.withLines(error);
  });
}
