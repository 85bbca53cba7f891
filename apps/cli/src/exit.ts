import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@quintain/model';
import { diagnosticLines } from './terminal/diagnostics';
import { printJson, printNotice } from './terminal/output';
import { styled } from './terminal/text';

export const EXIT = { done: 0, checkFailed: 1, badInput: 2, inconclusive: 3, broken: 4 } as const;

/** What a shell reports for a process that SIGINT ended. */
const INTERRUPTED = 130;
const CLEAN_UP_MILLISECONDS = 5_000;

/** A `Refusal` is the user's to fix. Anything else is a failure of the service or the machine. */
export function reportFailure(error: unknown, json: boolean): void {
  if (error instanceof Refusal) {
    process.exitCode = EXIT.badInput;
    if (json) printJson({ diagnostics: error.diagnostics });
    else printNotice(diagnosticLines(error.diagnostics));
    return;
  }
  process.exitCode = EXIT.broken;
  const message = messageOf(error);
  if (json) printJson({ error: message });
  const detail = process.env.QUINTAIN_DEBUG && error instanceof Error ? (error.stack ?? message) : message;
  const [first = '', ...rest] = detail.split('\n');
  printNotice([[styled('red', 'error'), ': ', first], ...rest]);
}

/** A connection that fails on each of a host's addresses has no message of its own. */
export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && error.message === '') return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

export function watchProcess(json: boolean): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough.
    if (error.code !== 'EPIPE') reportFailure(error, false);
    process.exit();
  });
  process.stderr.on('error', () => undefined);
  process.on('uncaughtException', (error) => {
    reportFailure(error, json);
    process.exit();
  });
}

/** Does the work. On Ctrl-C it gives `cleanUp` a few seconds, and exits. */
export async function interruptible<Value>(
  work: () => Promise<Value>,
  cleanUp: () => Promise<void>,
): Promise<Value> {
  let stopping: Promise<never> | undefined;
  // One Ctrl-C can come twice: from the terminal, and again from npx.
  const stop = (): void => {
    stopping ??= Promise.race([cleanUp(), sleep(CLEAN_UP_MILLISECONDS)])
      .catch((error: unknown) => printNotice([messageOf(error)]))
      .then(() => process.exit(INTERRUPTED));
  };
  process.on('SIGINT', stop);
  try {
    return await work();
  } finally {
    await stopping;
    process.off('SIGINT', stop);
  }
}
