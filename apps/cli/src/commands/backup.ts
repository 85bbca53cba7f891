import { backUp } from '@quintain/store';
import type { Command } from 'commander';
import type { OutputOptions } from '../options';
import { rowCountsReport } from '../reports/row-counts';
import { withDatabase, type DatabaseOptions } from '../service/database-access';
import { withDataDir } from '../service/run-service';
import { printAnswer } from '../terminal/output';

export function define(command: Command): void {
  withDataDir(command)
    .argument('<file>', 'a new file, such as quintain.backup.gz')
    .action(async (file: string, options: DatabaseOptions & OutputOptions) => {
      const rows = await withDatabase(options, 'refuse', (url) => backUp(url, file));
      printAnswer(options, { file, rows }, () => rowCountsReport(`Wrote ${file}.`, rows));
    });
}
