import { readdirSync, statSync } from 'node:fs';
import { Refusal } from '@quintain/model';
import { readPackFiles, STARTER_PACK, writePackFiles } from '@quintain/runtime';
import type { Command } from 'commander';
import type { OutputOptions } from '../options';
import { printAnswer } from '../terminal/output';

/** Hidden files, such as a new repository's, are no part of a pack. */
function isFree(folder: string): boolean {
  const stats = statSync(folder, { throwIfNoEntry: false });
  return !stats || (stats.isDirectory() && readdirSync(folder).every((name) => name.startsWith('.')));
}

export function define(command: Command): void {
  command
    .argument('<dir>', 'a new or empty folder')
    .action(async (folder: string, options: OutputOptions) => {
      if (!isFree(folder)) {
        throw Refusal.of('invalid-value', '', `${folder} is already in use. Give a new or empty folder.`);
      }
      const files = await writePackFiles(folder, {}, await readPackFiles(STARTER_PACK));
      printAnswer(options, { folder, files }, () => [
        [`Wrote the starter pack to ${folder} (${files.length} files). Edit it, then check it:`],
        [`  quintain check --content ${/^[\w./-]+$/.test(folder) ? folder : JSON.stringify(folder)}`],
      ]);
    });
}
