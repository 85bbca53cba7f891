import { compareRequestSchema, parseRequest } from '@quintain/contracts';
import type { Command } from 'commander';
import { engineFor } from '../engines/engine';
import { collect, withLevel, withStrict } from '../options';
import { checkOutput, writeOutput } from '../output-file';
import { enforceStrict, overridesOf } from '../pack-input';
import { packsNamed } from '../report-files';
import { compareReport } from '../reports/compare';
import { withCache, withFights, withScope, type ScopeOptions, type StudyOptions } from '../study-options';
import { diagnosticsOf } from '../terminal/diagnostics';
import { printAnswer } from '../terminal/output';

interface Options extends StudyOptions, ScopeOptions {
  readonly before: string;
  readonly after?: string;
  readonly metric?: string;
  readonly tolerance?: string;
  readonly markdown?: string;
}

export function define(command: Command): void {
  command
    .requiredOption('--before <pack>', 'the pack before the patch')
    .option('--after <pack>', 'the pack after it (default: the same pack, to try a --set)')
    .option('--set <path=value>', 'override one value after the patch (repeatable)', collect);
  withScope(withLevel(command))
    .option('--metric <name>', 'what to compare, such as timeToKill, winRate or dps.p5 (default: dps)')
    .option('--tolerance <share>', 'a smaller difference counts as unchanged (default: 0.1%)')
    .option('--markdown <file>', 'also write patch notes');
  withFights(command, 'the most fights for each side of an undecided pair (default: 64000)');
  withStrict(withCache(command)).action(compare);
}

async function compare(options: Options): Promise<void> {
  const { build: builds, encounter: encounters, metric, tolerance, iterations, seed, level } = options;
  const { before, after = before } = options;
  const asked = { builds, encounters, metric, tolerance, iterations, seed, level, set: overridesOf(options) };
  const request = parseRequest(compareRequestSchema, asked);
  checkOutput(options.markdown);
  const result = await (await engineFor(options)).run('compare', request, { before, after });
  enforceStrict(options, diagnosticsOf(result.changes));
  if (options.markdown !== undefined) {
    const { patchNotes } = await import('@quintain/reports');
    writeOutput(
      options.markdown,
      patchNotes({ title: options.title, request, result }, await packsNamed({ before, after }, options)),
    );
  }
  printAnswer(options, result, () => compareReport(result));
}
