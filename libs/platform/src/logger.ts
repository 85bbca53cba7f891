import type { LoggerService } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { destination, pino, stdTimeFunctions, type Level, type Logger } from 'pino';

const STANDARD_ERROR = 2;

/** One JSON document a line, on standard error. */
export function createLogger(level: Level | 'silent'): Logger {
  return pino(
    { level, timestamp: stdTimeFunctions.isoTime, formatters: { level: (label) => ({ level: label }) } },
    destination(STANDARD_ERROR),
  );
}

/** Nest's own notes on starting up, and on a failed start, which the command reports in plain words. */
const FRAMEWORK_CONTEXTS = new Set([
  'ExceptionHandler',
  'InstanceLoader',
  'NestApplication',
  'NestFactory',
  'RouterExplorer',
  'RoutesResolver',
]);

const REPEAT_MILLISECONDS = 10_000;

/** In an outage, each retry would warn of the same error again, and fill the disk. */
function repeatFilter(): (context: string, fields: object | null) => boolean {
  const recent = new LRUCache<string, true>({ max: 100, ttl: REPEAT_MILLISECONDS });
  return (context, fields) => {
    const { err, ...rest } = (fields ?? {}) as { err?: unknown };
    if (!(err instanceof Error)) return false;
    const key = JSON.stringify([context, rest, err.message]);
    if (recent.has(key)) return true;
    recent.set(key, true);
    return false;
  };
}

/** Sends Nest's `Logger` to pino. A message is text, or an object of fields with `msg` and perhaps `err`. */
export function nestLogger(logger: Logger): LoggerService {
  const isRepeat = repeatFilter();
  const writer =
    (level: Level) =>
    (message: unknown, ...rest: unknown[]): void => {
      const context = String(rest.at(-1));
      const fields =
        message instanceof Error
          ? { err: message }
          : typeof message === 'object'
            ? message
            : { msg: message };
      if (level === 'warn' && isRepeat(context, fields)) return;
      logger[FRAMEWORK_CONTEXTS.has(context) ? 'debug' : level]({ context, ...fields });
    };
  return { log: writer('info'), warn: writer('warn'), error: writer('error'), debug: writer('debug') };
}
