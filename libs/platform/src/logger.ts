import type { LoggerService } from '@nestjs/common';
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

/** Sends Nest's `Logger` to pino. A message is text, or an object of fields with `msg` and perhaps `err`. */
export function nestLogger(logger: Logger): LoggerService {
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
      logger[FRAMEWORK_CONTEXTS.has(context) ? 'debug' : level]({ context, ...fields });
    };
  return { log: writer('info'), warn: writer('warn'), error: writer('error'), debug: writer('debug') };
}
