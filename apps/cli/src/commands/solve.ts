import { parseRequest, solveRequestSchema } from '@quintain/contracts';
import { METRIC_PATTERN, SERIES } from '@quintain/model';
import { InvalidArgumentError, type Command } from 'commander';
import { engineFor } from '../engines/engine';
import { EXIT } from '../exit';
import { withPack } from '../options';
import { enforceStrict, overridesOf } from '../pack-input';
import { unitOf } from '../reports/common';
import { solveReport } from '../reports/solve';
import { withCache, withFights, withMatchup, type MatchupOptions, type StudyOptions } from '../study-options';
import { printAnswer } from '../terminal/output';

interface Target {
  readonly metric: string;
  readonly value: number;
}

interface Options extends StudyOptions, MatchupOptions {
  readonly knob: string;
  readonly between: readonly (string | number)[];
  readonly target: Target;
}

export function define(command: Command): void {
  withMatchup(command)
    .requiredOption('--knob <path>', 'the value to vary, as --set names it')
    .requiredOption('--between <a,b>', "its range, in the pack's units, as in 0%,100%", parseRange)
    .requiredOption('--target <metric=n>', 'as in dps=600, timeToKill=45s or winRate=90%', parseTarget);
  withCache(withFights(withPack(command), 'fights for each value that is tried (default: 4000)')).action(
    solve,
  );
}

function parseRange(text: string): (string | number)[] {
  const ends = text.split(',').map((end) => end.trim());
  if (ends.length !== 2 || ends.includes(''))
    throw new InvalidArgumentError('Give two values, as in 0%,100%.');
  return ends.map((end) => (Number.isFinite(Number(end)) ? Number(end) : end));
}

function parseTarget(text: string): Target {
  const [, metric = '', amount, unit] = /^([\w.]+)=([\d.e+-]+)(s|%)?$/.exec(text) ?? [];
  if (amount && !METRIC_PATTERN.test(metric)) {
    throw new InvalidArgumentError(`A metric is ${SERIES.join(', ')}, or a percentile such as dps.p5.`);
  }
  const value = Number(amount) / (unit === '%' ? 100 : 1);
  if (!Number.isFinite(value) || (unit !== undefined && unit !== unitOf(metric))) {
    throw new InvalidArgumentError('Write it as dps=600, timeToKill=45s or winRate=90%.');
  }
  if (unitOf(metric) === '%' && value > 1) throw new InvalidArgumentError(`${metric} is at most 100%.`);
  return { metric, value };
}

async function solve(options: Options): Promise<void> {
  const { build, encounter, knob, between, target, iterations, seed, content } = options;
  const asked = { build, encounter, knob, between, target, iterations, seed, set: overridesOf(options) };
  const request = parseRequest(solveRequestSchema, asked);
  const result = await (await engineFor(options)).run('solve', request, { content });
  enforceStrict(options, result.warnings);
  printAnswer(options, result, () => solveReport(result));
  if (result.status !== 'solved') process.exitCode = EXIT.inconclusive;
}
