import { parseRequest, weightsRequestSchema } from '@quintain/contracts';
import type { Command } from 'commander';
import { engineFor } from '../engines/engine';
import { withPack, withWork, withThreads } from '../options';
import { enforceStrict, overridesOf } from '../pack-input';
import { weightsReport } from '../reports/weights';
import { withCache, withMatchup, withSeed, type MatchupOptions, type StudyOptions } from '../study-options';
import { printAnswer } from '../terminal/output';

interface Options extends StudyOptions, MatchupOptions {
  readonly party?: string;
  readonly metric?: string;
  readonly precision?: string;
  readonly curve?: string;
}

export function define(command: Command): void {
  withMatchup(command)
    .option('--party <id>', 'a party that the build is in, to weigh its stats for that party')
    .option('--metric <name>', 'what the weights are in (default: dps)')
    .option('--precision <share>', 'the widest interval, as a share of the largest weight (default: 5%)')
    .option('--curve <stat>', 'also draw the curve of this stat');
  withCache(withWork(withThreads(withSeed(withPack(command))))).action(weights);
}

async function weights(options: Options): Promise<void> {
  const { build, party, encounter, metric, precision, seed, content } = options;
  const asked = { build, party, encounter, metric, precision, seed, set: overridesOf(options) };
  const request = parseRequest(weightsRequestSchema, asked);
  const result = await (await engineFor(options)).run('weights', request, { content });
  enforceStrict(options, result.warnings);
  printAnswer(options, result, () => weightsReport(result, options.curve));
}
