import { editPack, parsePack, type PackFiles } from '@quintain/catalog';
import { parseRequest, tuneRequestSchema, type TuneResult } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import { readPackFiles, writePackFiles } from '@quintain/runtime';
import type { Command } from 'commander';
import { engineFor } from '../engines/engine';
import { EXIT } from '../exit';
import { collect, withPack, withWork, withThreads } from '../options';
import { enforceStrict, overridesOf } from '../pack-input';
import { tuneReport } from '../reports/tune';
import { withCache, withSeed, type StudyOptions } from '../study-options';
import { printAnswer } from '../terminal/output';

interface Options extends StudyOptions {
  readonly suite: string;
  readonly knob: readonly string[];
  readonly save?: boolean;
}

export function define(command: Command): void {
  command
    .requiredOption('--suite <id>', 'the suite whose assertions must pass')
    .requiredOption(
      '--knob <path[=low,high]>',
      'a value that may change; a step may be * (repeatable)',
      collect,
    )
    .option('--save', "write the patch into the pack's files, if it passes");
  withCache(withWork(withThreads(withSeed(withPack(command))))).action(tune);
}

/** Read before the fights, so that a file that is edited meanwhile is not written over. */
function filesToSave({ content, set, level }: Options): Promise<PackFiles> {
  const refuse = (message: string): Refusal => Refusal.of('invalid-value', 'save', message);
  if (content === undefined)
    throw refuse('--save needs a pack of your own: give --content, or run `quintain init`.');
  if (set) throw refuse('--save cannot go with --set: the patch would pass only under those overrides.');
  if (level)
    throw refuse(
      "--save cannot go with --level: the patch would pass only at that level. Give the suite's assertions a `level`.",
    );
  return readPackFiles(content);
}

function save(pack: string, before: PackFiles, { status, changes }: TuneResult): Promise<string[]> {
  const edits = status === 'solved' ? changes.map(({ path, after }) => ({ path, value: after })) : [];
  return writePackFiles(pack, before, editPack(parsePack(before), edits));
}

async function tune(options: Options): Promise<void> {
  const { suite, knob: knobs, seed, content } = options;
  const request = parseRequest(tuneRequestSchema, { suite, knobs, seed, set: overridesOf(options) });
  const before = options.save ? await filesToSave(options) : undefined;
  const result = await (await engineFor(options)).run('tune', request, { content });
  enforceStrict(options, result.warnings);
  const saved = before && (await save(content!, before, result));
  printAnswer(options, { ...result, saved }, () => tuneReport(result, saved, options));
  if (result.status !== 'solved') process.exitCode = EXIT.inconclusive;
}
