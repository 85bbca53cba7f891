import { parseRequest, sweepRequestSchema } from '@quintain/contracts';
import { levelsBetween, LIMITS } from '@quintain/model';
import type { Command } from 'commander';
import { wholeNumber, withOverrides } from '../options';
import { overridesOf } from '../pack-input';
import { printSweep, withCells, type CellOptions } from '../run-sweep';
import { withScope, type ScopeOptions } from '../study-options';

interface Options extends CellOptions, ScopeOptions {
  readonly from: number;
  readonly to: number;
  readonly step: number;
  readonly metric?: string;
}

export function define(command: Command): void {
  const level = wholeNumber(1, LIMITS.level);
  withOverrides(withScope(command))
    .option('--from <n>', 'the first level', level, 1)
    .option('--to <n>', 'the last level', level, 60)
    .option('--step <n>', 'between them, fight only the multiples of this', level, 1)
    .option('--metric <name>', 'also give this, such as damageTaken');
  withCells(command, 'fights at each level (default: 1000)').action(leveling);
}

async function leveling(options: Options): Promise<void> {
  const { build: builds, encounter: encounters, metric, iterations, precision, seed } = options;
  const { from, to, step } = options;
  const axes = [{ level: step === 1 || to < from ? { from, to } : levelsBetween(from, to, step) }];
  const asked = { builds, encounters, axes, metric, iterations, precision, seed, set: overridesOf(options) };
  await printSweep(parseRequest(sweepRequestSchema, asked), options);
}
