import { parseRequest, sweepRequestSchema } from '@quintain/contracts';
import { LIMITS } from '@quintain/model';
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

/** Both ends, and the round levels between: 1, 10, 20 and so on. */
function levelsOf({ from, to, step }: Options): unknown {
  if (step === 1 || to <= from) return { from, to };
  const first = step * (Math.floor(from / step) + 1);
  return [
    from,
    ...Array.from({ length: Math.ceil((to - first) / step) }, (_, place) => first + place * step),
    to,
  ];
}

async function leveling(options: Options): Promise<void> {
  const { build: builds, encounter: encounters, metric, iterations, precision, seed } = options;
  const axes = [{ level: levelsOf(options) }];
  const asked = { builds, encounters, axes, metric, iterations, precision, seed, set: overridesOf(options) };
  await printSweep(parseRequest(sweepRequestSchema, asked), options);
}
