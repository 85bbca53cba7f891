import type { Command } from 'commander';
import { EXIT } from '../exit';
import { wholeNumber, withThreads, type OutputOptions } from '../options';
import { printAnswer, printNotice } from '../terminal/output';
import type { Role, RunningService, ServiceOptions } from './start-service';

/** Within the 30 seconds that Kubernetes allows. Only a server that has gone away makes a stop this slow. */
const STOP_MILLISECONDS = 25_000;

export function withPort(command: Command): Command {
  return command.option(
    '--port <port>',
    'the port to listen on; 0 picks a free one (default: PORT, or 3000)',
    wholeNumber(0, 65_535),
  );
}

export function withServeOptions(command: Command): Command {
  return withDataDir(withThreads(withPort(command))).option(
    '--content <pack>',
    'a pack for the ref main to follow; edits are saved back to it (default: a copy of the starter pack)',
  );
}

export function withDataDir(command: Command): Command {
  return command.option(
    '--data-dir <folder>',
    "the embedded database's folder (default: QUINTAIN_DATA_DIR, or .quintain)",
  );
}

function giveUp(): never {
  printNotice(['Stopped without draining. Unfinished work resumes at the next start.']);
  process.exit(EXIT.broken);
}

/** Waits for SIGINT or SIGTERM, and then drains the service. */
export async function runUntilSignal(service: RunningService): Promise<void> {
  // The handlers stay, because npm passes on a Ctrl-C that the terminal has already sent.
  await new Promise((signaled) => process.on('SIGINT', signaled).on('SIGTERM', signaled));
  setTimeout(giveUp, STOP_MILLISECONDS).unref();
  await service.close();
}

export async function runService(role: Role, options: ServiceOptions & OutputOptions): Promise<void> {
  const { startService } = await import('./start-service');
  const service = await startService(options, role);
  const stopped = runUntilSignal(service);
  const { url } = service;
  printAnswer(options, { url, pid: process.pid }, () => [
    url
      ? `Quintain is listening on ${url} (the API is described at ${url}/docs)`
      : 'The worker is taking jobs.',
  ]);
  await stopped;
}
