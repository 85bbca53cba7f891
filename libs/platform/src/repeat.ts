import { setTimeout as sleep } from 'node:timers/promises';
import { Logger } from '@nestjs/common';

/** Runs a chore again and again, never two at once, logging its failures. Returns the way to stop it. */
export function repeat(
  name: string,
  pauseSeconds: number,
  chore: (stopping: AbortSignal) => Promise<void>,
): () => Promise<void> {
  const stopping = new AbortController();
  const logger = new Logger(name);
  const loop = async (): Promise<void> => {
    while (!stopping.signal.aborted) {
      await chore(stopping.signal).catch((err: unknown) =>
        logger.warn({ msg: 'Failed, and will be tried again', err }),
      );
      await sleep(pauseSeconds * 1000, undefined, { signal: stopping.signal }).catch(() => {});
    }
  };
  const stopped = loop();
  return () => {
    stopping.abort();
    return stopped;
  };
}
