// The options of the commands that fight. The request's schema holds their defaults and upper limits.
import type { Command } from 'commander';
import envPaths from 'env-paths';
import {
  collect,
  wholeNumber,
  withWork,
  withThreads,
  type HtmlOptions,
  type PackOptions,
  type ServerOptions,
  type ThreadOptions,
} from './options';

export interface CacheOptions {
  readonly cache?: string | false;
}

export interface StudyOptions extends PackOptions, ServerOptions, ThreadOptions, CacheOptions, HtmlOptions {
  readonly iterations?: number;
  readonly seed?: number;
}

export interface MatchupOptions {
  readonly build: string;
  readonly encounter: string;
}

export interface ScopeOptions {
  readonly build?: readonly string[];
  readonly encounter?: readonly string[];
}

export function withMatchup(command: Command): Command {
  return command
    .requiredOption('--build <id>', 'the build or party')
    .requiredOption('--encounter <id>', 'the encounter');
}

export function withScope(command: Command): Command {
  return command
    .option('--build <id>', 'only this build or party (repeatable; default: all)', collect)
    .option('--encounter <id>', 'only this encounter (repeatable; default: all)', collect);
}

export function withSeed(command: Command): Command {
  return command.option('--seed <n>', 'the same seed gives the same luck (default: 1)', wholeNumber(0));
}

/** `--iterations`, `--seed`, and where to fight. */
export function withFights(command: Command, iterationsHelp: string): Command {
  return withWork(withThreads(withSeed(command.option('--iterations <n>', iterationsHelp, wholeNumber(1)))));
}

export function withPrecision(command: Command): Command {
  return command.option(
    '--precision <share>',
    'instead, fight until the mean is known this well, as in 0.5%',
  );
}

export function withCache(command: Command): Command {
  return command
    .option('--cache <dir>', 'where results are kept for reuse', envPaths('quintain', { suffix: '' }).cache)
    .option('--no-cache', 'fight everything afresh, and keep nothing');
}
