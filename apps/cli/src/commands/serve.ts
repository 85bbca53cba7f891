import type { Command } from 'commander';
import { withThreads } from '../options';
import { runService, withPort } from '../service/run-service';

export function define(command: Command): void {
  withThreads(withPort(command))
    .option(
      '--data-dir <folder>',
      "the embedded database's folder (default: QUINTAIN_DATA_DIR, or .quintain)",
    )
    .option(
      '--content <pack>',
      'a pack for the ref main to follow; edits are saved back to it (default: a copy of the starter pack)',
    )
    .action(() => runService('serve', command.opts()));
}
