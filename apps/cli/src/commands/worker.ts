import type { Command } from 'commander';
import { withThreads } from '../options';
import { runService } from '../service/run-service';

export function define(command: Command): void {
  withThreads(command).action(() => runService('worker', command.opts()));
}
