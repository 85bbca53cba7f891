import { basename } from 'node:path';
import { calibrationRequestSchema, parseRequest } from '@quintain/contracts';
import { checkLogFile } from '@quintain/runtime';
import type { Command } from 'commander';
import { engineFor } from '../engines/engine';
import { EXIT } from '../exit';
import { collect, ignoringThreads, wholeNumber, withHtml, withPack, withServer } from '../options';
import { enforceStrict, overridesOf } from '../pack-input';
import { calibrationReport } from '../reports/calibration';
import { readMap, withMap, type MapOptions } from '../sheet-input';
import { withMatchup, withSeed, type MatchupOptions, type StudyOptions } from '../study-options';
import { printAnswer } from '../terminal/output';

interface Options extends StudyOptions, MatchupOptions, MapOptions {
  readonly source?: readonly string[];
  readonly tolerance?: string;
}

export function define(command: Command): void {
  withMap(withMatchup(command))
    .argument('<log>', 'CSV or JSON Lines, with a row for each damage event')
    .option(
      '--source <name>',
      "count only this source's rows (repeatable; default: all but the monsters')",
      collect,
    )
    .option('--tolerance <share>', 'a smaller difference always agrees (default: 1%)')
    .option('--iterations <n>', 'how many fights to simulate (default: up to 1000)', wholeNumber(1));
  withHtml(withServer(withPack(withSeed(ignoringThreads(command))))).action(calibrate);
}

async function calibrate(path: string, options: Options): Promise<void> {
  const { build, encounter, source, tolerance, iterations, seed, decimal, content } = options;
  const asked = { build, encounter, source, tolerance, iterations, seed, set: overridesOf(options) };
  const request = parseRequest(calibrationRequestSchema, asked);
  const log = { name: basename(path), path, map: readMap(options), decimal };
  checkLogFile(log);
  const result = await (await engineFor(options)).calibrate(request, log, content);
  enforceStrict(options, result.warnings);
  printAnswer(options, result, () => calibrationReport(result));
  if (result.verdict === 'differs') process.exitCode = EXIT.checkFailed;
}
