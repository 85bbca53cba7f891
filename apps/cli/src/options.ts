// The options that commands share. Each function adds its group to a command and returns the command.
import { LIMITS } from '@quintain/model';
import { InvalidArgumentError, Option, type Command } from 'commander';

/** Every command has `--json`. */
export interface OutputOptions {
  readonly json?: boolean;
  /** Set by `withContent`, when no pack was named or found. */
  readonly isStarterPack?: boolean;
}

export interface PackOptions extends OutputOptions {
  readonly content?: string;
  readonly set?: readonly string[];
  readonly level?: number;
  readonly strict?: boolean;
}

export interface ServerOptions {
  readonly server?: URL;
  readonly key?: string;
  readonly title?: string;
}

export interface HtmlOptions {
  readonly html?: string;
}

export interface ThreadOptions {
  readonly threads?: number;
}

/** Far more than any machine can use: each thread costs memory. */
const MOST_THREADS = 256;

export function withContent(command: Command): Command {
  return command
    .option('--content <pack>', "a pack's file or folder (default: the pack here, or else the starter pack)")
    .hook('preAction', async () => {
      const { content, server } = command.opts<PackOptions & ServerOptions>();
      if (content !== undefined) return;
      const here = (await import('./default-pack')).defaultPack(server !== undefined);
      command.setOptionValue('content', here).setOptionValue('isStarterPack', here === undefined);
    });
}

/** `--content`, `--set`, `--level` and `--strict`. */
export function withPack(command: Command): Command {
  return withLevel(withOverrides(command));
}

/** `--content`, `--set` and `--strict`. */
export function withOverrides(command: Command): Command {
  return withStrict(withContent(command)).option(
    '--set <path=value>',
    'override one value of the pack (repeatable)',
    collect,
  );
}

export function withLevel(command: Command): Command {
  return command.option(
    '--level <n>',
    'the level of each actor that writes none',
    wholeNumber(1, LIMITS.level),
  );
}

export function withStrict(command: Command): Command {
  return command.option('--strict', 'treat warnings as errors');
}

export function withThreads(command: Command): Command {
  return command.option(
    '--threads <n>',
    'threads to fight on (default: all cores)',
    wholeNumber(1, MOST_THREADS),
  );
}

/** For a command that needs one thread, so that a script can give every command the same options. */
export function ignoringThreads(command: Command): Command {
  return command.addOption(new Option('--threads <n>').argParser(wholeNumber(1, MOST_THREADS)).hideHelp());
}

/** `--server` and `--key`. */
export function withServer(command: Command): Command {
  return command
    .option('--server <url>', 'ask a running service instead', httpUrl)
    .addOption(new Option('--key <key>', "the service's API key").env('QUINTAIN_API_KEY'));
}

export function withHtml(command: Command): Command {
  return command.option('--html <file>', 'also write the answer as one page, which opens with no service');
}

/** `--server`, `--html` and `--title`, for a command whose work a service keeps. */
export function withWork(command: Command): Command {
  return withHtml(withServer(command)).option(
    '--title <text>',
    'what to call this run, on the dashboard or in a report',
  );
}

/** Parses a repeatable option into a list. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const bounds = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  return (text) => {
    const value = Number(text);
    if (text.trim() !== '' && Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number ${bounds}.`);
  };
}

function httpUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.username === '' && url.password === '') return url;
  throw new InvalidArgumentError('Give an address such as http://127.0.0.1:3000, with no user or password.');
}
