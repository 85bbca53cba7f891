import { optimizeRequestSchema, parseRequest } from '@quintain/contracts';
import { SEARCH_ASPECTS } from '@quintain/model';
import type { Command } from 'commander';
import { engineFor } from '../engines/engine';
import { EXIT } from '../exit';
import { collect, wholeNumber, withPack, withWork, withThreads } from '../options';
import { enforceStrict, overridesOf } from '../pack-input';
import { optimizeReport } from '../reports/optimize';
import { withCache, withSeed, type StudyOptions } from '../study-options';
import { printAnswer } from '../terminal/output';

type Options = StudyOptions & Readonly<Record<keyof typeof optimizeRequestSchema.shape, unknown>>;

/** Parses an option that is repeated, or lists its values with commas. */
function collectList(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(',').map((name) => name.trim())];
}

export function define(command: Command): void {
  command
    .requiredOption('--build <id>', 'the build to start from')
    .option('--party <id>', 'a party that the build is in, to search for what helps that party most')
    .requiredOption(
      '--encounter <id>',
      'the encounter (repeatable: several count by their geometric mean)',
      collectList,
    )
    .option(
      '--vary <list>',
      `among ${SEARCH_ASPECTS.join(', ')} (default: items,supports,passives)`,
      collectList,
    )
    .option('--points <n>', 'the most passives (default: as many as the build has)', wholeNumber(0))
    .option('--max-skills <n>', 'the longest list, when skills vary', wholeNumber(1))
    .option('--lock <list>', 'what every build must have, as in item:ID, or slot:NAME as it is', collectList)
    .option('--exclude <list>', 'what no build may have, as in support:ID', collectList)
    .option('--metric <name>', 'what to make best (default: dps)')
    .option('--require <limit>', "a limit to meet, as in 'winRate>=90%' (repeatable)", collect)
    .option('--top <n>', 'how many different builds to give (default: 5)', wholeNumber(1))
    .option('--near <share>', 'a build this close to the best counts toward usage (default: 5%)')
    .option(
      '--fights <n>',
      'the most fights in all (default: 1 to 4 million for each encounter)',
      wholeNumber(1),
    );
  withCache(withWork(withThreads(withSeed(withPack(command))))).action(optimize);
}

async function optimize(options: Options): Promise<void> {
  const fields = Object.keys(optimizeRequestSchema.shape) as (keyof Options)[];
  const encounters = options.encounter as string[];
  const request = parseRequest(optimizeRequestSchema, {
    ...Object.fromEntries(fields.map((field) => [field, options[field]])),
    encounter: encounters.length === 1 ? encounters[0] : encounters,
    set: overridesOf(options),
  });
  const result = await (await engineFor(options)).run('optimize', request, { content: options.content });
  enforceStrict(options, result.warnings);
  printAnswer(options, result, () => optimizeReport(result, request));
  if (result.status !== 'found') process.exitCode = EXIT.inconclusive;
}
