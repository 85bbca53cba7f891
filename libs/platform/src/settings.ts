import { parseRequest } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import type { QueueHome } from '@quintain/queue';
import type { MigratedDatabase, Watchdog } from '@quintain/store';
import { z } from 'zod';

const PORT_HINT = 'give a port from 0 to 65535';
const COUNT_HINT = 'give a whole number from 1 to 1000000, or leave it unset';

const countSchema = z.coerce.number(COUNT_HINT).int(COUNT_HINT).min(1, COUNT_HINT).max(1_000_000, COUNT_HINT);

const environmentSchema = z.object({
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'give an address such as postgresql://user:password@host:5432/database')
    .optional(),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: 'give an address such as redis://host:6379' }).optional(),
  HOST: z.string().default('127.0.0.1'),
  PORT: z.coerce.number(PORT_HINT).int(PORT_HINT).min(0, PORT_HINT).max(65_535, PORT_HINT).default(3000),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).optional(),
  QUINTAIN_DATA_DIR: z.string().default('.quintain'),
  QUINTAIN_QUEUE_PREFIX: z
    .string()
    .regex(/^[\w.{}-]+$/, 'use letters, digits and any of _ . - { }')
    .default('quintain'),
  QUINTAIN_REQUESTS_PER_SECOND: countSchema.optional(),
  QUINTAIN_UNFINISHED_WORK: countSchema.optional(),
  QUINTAIN_RETENTION_DAYS: countSchema.optional(),
  QUINTAIN_REUSABLE_RESULTS: countSchema.default(250_000),
  QUINTAIN_HEALTH_FILE: z.string().optional(),
  QUINTAIN_WEBHOOK_URL: z
    .url({ protocol: /^https?$/, error: 'give an address such as https://host/path' })
    .refine((url) => !/^[^/]*\/\/[^/]*@/.test(url), 'give an address with no user or password')
    .optional(),
  QUINTAIN_WEBHOOK_SECRET: z.string().min(16, 'give at least 16 characters').optional(),
  QUINTAIN_WEBHOOK_FORMAT: z.enum(['json', 'slack']).default('json'),
  QUINTAIN_WEBHOOK_ON: z.enum(['all', 'problems']).default('all'),
});

export type Environment = z.output<typeof environmentSchema>;

/** Checks the environment, in which an empty variable counts as unset. Throws a `Refusal`. */
export function readEnvironment(variables: NodeJS.ProcessEnv = process.env): Environment {
  const given = Object.fromEntries(Object.entries(variables).filter(([, value]) => value !== ''));
  const environment = parseRequest(environmentSchema, given);
  if (environment.REDIS_URL !== undefined && environment.DATABASE_URL === undefined) {
    throw Refusal.of(
      'invalid-value',
      'DATABASE_URL',
      'REDIS_URL is set but DATABASE_URL is not. Set DATABASE_URL too, or unset REDIS_URL to use the embedded database.',
    );
  }
  const { QUINTAIN_WEBHOOK_URL: url, QUINTAIN_WEBHOOK_SECRET: secret } = environment;
  // Slack reads no signature: its address is its secret.
  if (url !== undefined && secret === undefined && environment.QUINTAIN_WEBHOOK_FORMAT === 'json') {
    const message = 'QUINTAIN_WEBHOOK_URL is set, so set QUINTAIN_WEBHOOK_SECRET too, to sign its calls.';
    throw Refusal.of('invalid-value', 'QUINTAIN_WEBHOOK_SECRET', message);
  }
  return environment;
}

/** What a running process was started with. It is a class so that Nest can inject it. */
export abstract class Settings {
  /** The embedded one, if the environment names none. */
  abstract readonly database: MigratedDatabase;
  abstract readonly watchdog?: Watchdog;
  abstract readonly queues: QueueHome;
  abstract readonly host: string;
  abstract readonly port: number;
  abstract readonly threads: number;
  abstract readonly environment: Environment;
}
