import { logRequestSchema, parseRequest, replayRequestSchema, type ReplayRequest } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import type { Command } from 'commander';
import { engineFor } from '../engines/engine';
import { wholeNumber, ignoringThreads, withHtml, withPack, withServer } from '../options';
import { writeOutput } from '../output-file';
import { enforceStrict, overridesOf } from '../pack-input';
import { replayReport } from '../reports/replay';
import { withMatchup, withSeed, type MatchupOptions, type StudyOptions } from '../study-options';
import { printAnswer, printData, printJson } from '../terminal/output';

interface Options extends StudyOptions, MatchupOptions {
  readonly iteration: number;
  readonly steps: boolean;
  readonly log?: string | true;
  readonly fights?: number;
}

export function define(command: Command): void {
  withMatchup(command)
    .option('--iteration <n>', 'which fight, counted from 0', wholeNumber(0), 0)
    .option('--steps', 'list each step of walking too', false)
    .option('--log [file]', 'write its damage as a combat log, which calibrate reads: CSV, or else .jsonl')
    .option('--fights <n>', 'with --log, this many fights in a row (default: 1)', wholeNumber(1));
  withHtml(withServer(withPack(withSeed(ignoringThreads(command))))).action(replay);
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
  if (options.log !== undefined) return writeFightLog(request, options);
  if (options.fights)
    throw Refusal.of('invalid-value', '', '--fights needs --log. A replay shows one fight.');
  const result = await (await engineFor(options)).replay(request, content);
  enforceStrict(options, result.warnings);
  printAnswer(options, result, () => replayReport(result, options.steps));
}

async function writeFightLog(replayed: ReplayRequest, options: Options): Promise<void> {
  if (options.html) throw Refusal.of('invalid-value', '', 'Give --log or --html, not both.');
  const file = options.log === true ? undefined : options.log;
  const format = /\.(jsonl|ndjson)$/i.test(file ?? '') ? 'jsonl' : 'csv';
  const request = parseRequest(logRequestSchema, { ...replayed, fights: options.fights, format });
  const log = await (await engineFor(options)).log(request, options.content);
  if (file === undefined) return options.json ? printJson({ log }) : printData(log);
  writeOutput(file, log);
  printAnswer(options, { file }, () => [`Wrote ${file}.`]);
}
