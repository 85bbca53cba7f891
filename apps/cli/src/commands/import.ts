import { basename } from 'node:path';
import { importCsv, sectionNamed, type PackChange } from '@quintain/catalog';
import type { Written } from '@quintain/model';
import { readPackFiles, readTextFile, writePackFiles } from '@quintain/runtime';
import type { Command } from 'commander';
import { withStrict, type PackOptions } from '../options';
import { enforceStrict } from '../pack-input';
import { diagnosticLines } from '../terminal/diagnostics';
import { printAnswer } from '../terminal/output';

interface ImportOptions extends PackOptions {
  readonly content: string;
  readonly section?: string;
  readonly dryRun?: boolean;
}

function shown(value: Written): string {
  if (value === null) return '(none)';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function changeLine({ path, before, after }: PackChange): string {
  return `${path}: ${shown(before)} → ${shown(after)}`;
}

export function define(command: Command): void {
  withStrict(command)
    .argument('<file.csv>', 'a sheet with an id column, as export writes it')
    .requiredOption('--content <pack>', "the pack's file or folder, which is changed in place")
    .option('--section <name>', 'the section that it holds (default: what the sheet says)')
    .option('--dry-run', 'show the changes and save nothing')
    .action(async (sheet: string, options: ImportOptions) => {
      const pack = options.content;
      const before = await readPackFiles(pack);
      const named = options.section === undefined ? undefined : sectionNamed(options.section);
      const { section, files, changes, diagnostics } = await importCsv(
        before,
        basename(sheet),
        readTextFile(sheet),
        named,
      );
      enforceStrict(options, diagnostics);
      if (!options.dryRun) await writePackFiles(pack, before, files);
      const changed = Object.keys(files).filter((path) => files[path] !== before[path]);
      const outcome = `${options.dryRun ? 'Would save' : 'Saved'} ${changed.join(', ')}.`;
      printAnswer(options, { section, changes, files: changed, diagnostics }, () => [
        ...diagnosticLines(diagnostics),
        ...changes.filter((change) => !change.inheritedFrom).map((change) => [changeLine(change)]),
        [changed.length === 0 ? 'The pack already has these values.' : outcome],
      ]);
    });
}
