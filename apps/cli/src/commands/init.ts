import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '@quintain/model';
import { readPackFiles, STARTER_PACK, writePackFiles } from '@quintain/runtime';
import { Option, type Command } from 'commander';
import type { OutputOptions } from '../options';
import { printAnswer } from '../terminal/output';

/** The folders of `examples/games`. */
const EXAMPLES = {
  arpg: 'an action RPG with attributes, a summoner, a totem and a channel',
  raid: 'a tank, a healer and two damage dealers against a boss',
  arena: 'four duelists who fight each other',
  shooter: 'guns with magazines, pellets and headshots',
};

interface InitOptions extends OutputOptions {
  readonly example?: keyof typeof EXAMPLES;
}

const EXAMPLES_HELP = Object.entries(EXAMPLES).map(([name, about]) => `  ${name.padEnd(9)}${about}`);

/** Hidden files, such as a new repository's, are no part of a pack. */
function isFree(folder: string): boolean {
  const stats = statSync(folder, { throwIfNoEntry: false });
  return !stats || (stats.isDirectory() && readdirSync(folder).every((name) => name.startsWith('.')));
}

export function define(command: Command): void {
  command
    .argument('<dir>', 'a new or empty folder')
    .addOption(
      new Option('--example <name>', 'an example game, in place of the starter pack').choices(
        Object.keys(EXAMPLES),
      ),
    )
    .addHelpText('after', ['', 'Example games:', ...EXAMPLES_HELP].join('\n'))
    .action(async (folder: string, options: InitOptions) => {
      if (!isFree(folder)) {
        throw Refusal.of('invalid-value', '', `${folder} is already in use. Give a new or empty folder.`);
      }
      const { example } = options;
      const source = example ? join(STARTER_PACK, '..', 'examples', 'games', example) : STARTER_PACK;
      const files = await writePackFiles(folder, {}, await readPackFiles(source));
      const what = example ? `the example game ${example}` : 'the starter pack';
      printAnswer(options, { folder, files }, () => [
        [`Wrote ${what} to ${folder} (${files.length} files). Edit it, then check it:`],
        [`  quintain check --content ${/^[\w./-]+$/.test(folder) ? folder : JSON.stringify(folder)}`],
      ]);
    });
}
