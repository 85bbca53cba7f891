import { parseRequest, sweepRequestSchema } from '@quintain/contracts';
import type { Command } from 'commander';
import { collect, withPack } from '../options';
import { overridesOf } from '../pack-input';
import { printSweep, withCells, type CellOptions } from '../run-sweep';
import type { ScopeOptions } from '../study-options';

interface Options extends CellOptions, ScopeOptions {
  readonly rival?: readonly string[];
}

export function define(command: Command): void {
  command
    .option('--build <id>', 'only this build or party (repeatable; default: all builds)', collect)
    .option(
      '--rival <id>',
      'only against this one (repeatable; default: the builds, or all if there is one)',
      collect,
    )
    .option('--encounter <id>', 'fight here, in place of its rival (repeatable; default: a duel)', collect);
  withCells(withPack(command), 'fights for each pair, from each side (default: 1000)').action(rivals);
}

async function rivals(options: Options): Promise<void> {
  const { build: builds, encounter: encounters, iterations, precision, seed } = options;
  const axes = [{ rivals: options.rival ?? (builds && builds.length > 1 ? builds : 'all') }];
  const asked = { builds, encounters, axes, iterations, precision, seed, set: overridesOf(options) };
  await printSweep(parseRequest(sweepRequestSchema, { ...asked, metric: 'matchScore' }), options);
}
