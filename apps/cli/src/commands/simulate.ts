import { parseRequest, simulationRequestSchema } from '@quintain/contracts';
import type { Command } from 'commander';
import { engineFor } from '../engines/engine';
import { withPack } from '../options';
import { enforceStrict, overridesOf } from '../pack-input';
import {
  withFights,
  withMatchup,
  withPrecision,
  type MatchupOptions,
  type StudyOptions,
} from '../study-options';
import { printAnswer, printJson } from '../terminal/output';

interface Options extends StudyOptions, MatchupOptions {
  readonly precision?: string;
  readonly metric?: string;
  readonly provenance: boolean;
}

export function define(command: Command): void {
  withPack(withMatchup(command));
  withPrecision(withFights(command, 'how many fights (default: 10000)'))
    .option('--metric <name>', 'also show what earned this, such as survival. --precision then applies to it')
    .option('--no-provenance', 'skip the extra fights that show what earned the damage')
    .action(simulate);
}

async function simulate(options: Options): Promise<void> {
  const { build, encounter, iterations, precision, seed, metric, provenance, content } = options;
  const asked = {
    build,
    encounter,
    iterations,
    precision,
    seed,
    metric,
    provenance,
    set: overridesOf(options),
  };
  const request = parseRequest(simulationRequestSchema, asked);
  const result = await (await engineFor(options)).run('simulation', request, { content });
  enforceStrict(options, result.warnings);
  if (options.json) return printJson(result);
  // Loaded here, since measuring text for tables would be a twentieth of a script's start-up.
  const { simulationReport } = await import('../reports/simulation');
  printAnswer(options, result, () => simulationReport(result, options));
}
