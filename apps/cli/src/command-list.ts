import type { Command } from 'commander';

export interface CommandEntry {
  readonly name: string;
  readonly summary: string;
  /** Only the chosen command is loaded, so that none pays for another's imports. */
  readonly load: () => Promise<{ define(command: Command): void }>;
}

function entry(name: string, summary: string, load: CommandEntry['load']): CommandEntry {
  return { name, summary, load };
}

/** In the order that the help lists them. */
export const COMMANDS: readonly CommandEntry[] = [
  // Questions about a pack
  entry('check', 'is this pack sound?', () => import('./commands/check')),
  entry('simulate', 'how does a build do in an encounter?', () => import('./commands/simulate')),
  entry('explain', 'why is this number here, and why is that one not?', () => import('./commands/explain')),
  entry('replay', 'what happened in one fight?', () => import('./commands/replay')),
  entry('sweep', 'what happens across these values and combinations?', () => import('./commands/sweep')),
  entry('leveling', 'how does each build do from level to level?', () => import('./commands/leveling')),
  entry('rivals', 'which build beats which?', () => import('./commands/rivals')),
  entry('compare', 'what does this patch do?', () => import('./commands/compare')),
  entry('solve', 'what value of a knob meets this target?', () => import('./commands/solve')),
  entry('optimize', 'what is the best build that players will find?', () => import('./commands/optimize')),
  entry('weights', 'what is one more point of each stat worth?', () => import('./commands/weights')),
  entry('tune', 'what is the smallest patch that passes this suite?', () => import('./commands/tune')),
  entry('audit', 'which combinations are broken, dead or mandatory?', () => import('./commands/audit')),
  entry('calibrate', "does the model match the real game's logs?", () => import('./commands/calibrate')),
  entry('regress', 'does the balance still hold?', () => import('./commands/regress')),

  // Packs and spreadsheets
  entry('init', 'write the starter pack or an example game to a new folder', () => import('./commands/init')),
  entry('export', 'write a pack as a sheet, or as JSON for an engine', () => import('./commands/export')),
  entry('import', "merge a sheet into a pack's files", () => import('./commands/import')),
  entry('schema', 'print the JSON Schema of a pack, for editors', () => import('./commands/schema')),

  // The service
  entry('start', 'serve, with a first simulation and sweep to look at', () => import('./commands/start')),
  entry('serve', 'run the API, the dashboard and a worker in one process', () => import('./commands/serve')),
  entry('api', 'run the API alone, on DATABASE_URL and REDIS_URL', () => import('./commands/api')),
  entry('worker', 'run a worker alone, on DATABASE_URL and REDIS_URL', () => import('./commands/worker')),
  entry('keys', 'make, list and revoke API keys', () => import('./commands/keys')),
  entry('backup', 'write the whole database to a file', () => import('./commands/backup')),
  entry('restore', 'fill a new database from a backup', () => import('./commands/restore')),
];
