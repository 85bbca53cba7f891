import type { Command } from 'commander';

export interface CommandEntry {
  readonly name: string;
  readonly summary: string;
  /** Only the chosen command is loaded, so that none pays for another's imports. */
  readonly load: () => Promise<{ define(command: Command): void }>;
}

export function entry(name: string, summary: string, load: CommandEntry['load']): CommandEntry {
  return { name, summary, load };
}

/** In the order that the help lists them. */
export const COMMANDS: readonly CommandEntry[] = [
  // Questions about a pack

  // Packs and spreadsheets
  entry('init', 'write a starter pack to a new folder', () => import('./commands/init')),
  entry('export', 'print a section of a pack as CSV', () => import('./commands/export')),
  entry('import', "merge a CSV file into a pack's files", () => import('./commands/import')),
  entry('schema', 'print the JSON Schema of a pack, for editors', () => import('./commands/schema')),

  // The service
];
