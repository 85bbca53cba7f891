import { parseRequest, replayRequestSchema } from '@quintain/contracts';
import type { Command } from 'commander';
import { engineFor } from '../engines/engine';
import { wholeNumber, ignoringThreads, withPack, withServer } from '../options';
import { enforceStrict, overridesOf } from '../pack-input';
import { replayReport } from '../reports/replay';
import { withMatchup, withSeed, type MatchupOptions, type StudyOptions } from '../study-options';
import { printAnswer } from '../terminal/output';

interface Options extends StudyOptions, MatchupOptions {
  readonly iteration: number;
  readonly steps: boolean;
}

export function define(command: Command): void {
  withMatchup(command)
    .option('--iteration <n>', 'which fight, counted from 0', wholeNumber(0), 0)
    .option('--steps', 'list each step of walking too', false);
  withServer(withPack(withSeed(ignoringThreads(command)))).action(replay);
}

async function replay(options: Options): Promise<void> {
  const { build, encounter, seed, iteration, content } = options;
  const request = parseRequest(replayRequestSchema, {
    build,
    encounter,
    seed,
    iteration,
    set: overridesOf(options),
  });
  const result = await (await engineFor(options)).replay(request, content);
  enforceStrict(options, result.warnings);
  printAnswer(options, result, () => replayReport(result, options.steps));
}
