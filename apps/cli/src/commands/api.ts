import type { Command } from 'commander';
import { runService, withPort } from '../service/run-service';

export function define(command: Command): void {
  withPort(command).action(() => runService('api', command.opts()));
}
