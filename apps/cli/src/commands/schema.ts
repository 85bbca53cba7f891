import { packJsonSchema } from '@quintain/catalog';
import type { Command } from 'commander';
import { printJson } from '../terminal/output';

export function define(command: Command): void {
  command.action(() => printJson(packJsonSchema()));
}
