import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { parseRequest, suiteRequestSchema, type SuiteResult } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import { Option, type Command } from 'commander';
import { engineFor } from '../engines/engine';
import { EXIT, messageOf } from '../exit';
import { withPack, withWork, withThreads } from '../options';
import { enforceStrict, overridesOf } from '../pack-input';
import { junitOf, refusedJunitOf } from '../reports/suite/junit';
import { markdownOf, refusedMarkdownOf } from '../reports/suite/markdown';
import { suiteReport } from '../reports/suite/terminal';
import { withCache, type StudyOptions } from '../study-options';
import { printAnswer } from '../terminal/output';

interface Options extends StudyOptions {
  readonly suite: string;
  readonly baseline?: string;
  readonly assertionsOnly?: boolean;
  readonly junit?: string;
  readonly markdown?: string;
  readonly measureAll?: boolean;
}

const STATUSES = { pass: EXIT.done, fail: EXIT.checkFailed, inconclusive: EXIT.inconclusive } as const;

export function define(command: Command): void {
  withPack(command)
    .requiredOption('--suite <id>', "one of the pack's suites")
    .option('--baseline <pack>', "the pack to measure drift from (default: none; on a service, the suite's)")
    .addOption(
      new Option(
        '--assertions-only',
        'check no drift, so that the suite can pass with no baseline',
      ).conflicts('baseline'),
    )
    .option('--junit <file>', 'also write the checks as JUnit XML')
    .option('--markdown <file>', 'also write a summary for a pull request')
    .option('--measure-all', 'also fight the pairs that no edit reaches, for their figures');
  withWork(withThreads(withCache(command))).action(regress);
}

async function writeReport(path: string | undefined, text: () => string): Promise<void> {
  if (path === undefined) return;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text());
  } catch (error) {
    throw Refusal.of('invalid-value', '', `Cannot write the report ${path}: ${messageOf(error)}`);
  }
}

async function runSuite(options: Options): Promise<SuiteResult> {
  const { suite, content, baseline, assertionsOnly, level, measureAll = false } = options;
  const request = parseRequest(suiteRequestSchema, {
    suite,
    assertionsOnly,
    measureAll,
    level,
    set: overridesOf(options),
  });
  const packs = baseline === undefined ? { content } : { content, baseline };
  const result = await (await engineFor(options)).run('suite', request, packs);
  enforceStrict(options, result.warnings);
  return result;
}

async function regress(options: Options): Promise<void> {
  const { suite, junit, markdown } = options;
  // Emptied first: a bad path is refused before any fight, and no earlier report can pass for this run's.
  for (const path of [junit, markdown]) await writeReport(path, () => '');
  const result = await runSuite(options).catch(async (error: unknown) => {
    if (error instanceof Refusal) {
      await writeReport(junit, () => refusedJunitOf(suite, error.diagnostics));
      await writeReport(markdown, () => refusedMarkdownOf(suite, error.diagnostics));
    }
    throw error;
  });
  await writeReport(junit, () => junitOf(result));
  await writeReport(markdown, () => markdownOf(result));
  process.exitCode = STATUSES[result.verdict];
  printAnswer(options, result, () => suiteReport(result));
}
