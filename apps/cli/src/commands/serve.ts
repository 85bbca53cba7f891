import type { Command } from 'commander';
import { runService, withServeOptions } from '../service/run-service';

export function define(command: Command): void {
  withServeOptions(command).action(() => runService('serve', command.opts()));
}
