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
      'a pack to load as the ref main (default: the starter pack, until main is moved)',
    )
    .action(() => runService('serve', command.opts()));
}
