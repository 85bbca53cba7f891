import pg from 'pg';
import { parameterOf, withParameters, withStandardTls } from './address';
import type { Watchdog } from './watchdog';

const CONNECT_MILLISECONDS = 10_000;
/** For a connection from a busy pool. */
export const WAIT_MILLISECONDS = 30_000;

/** What the code counts on, whatever the server, the role or the address has set. */
const SESSION_SETTINGS = `
  SET TimeZone = 'UTC';
  SET DateStyle = 'ISO';
  SET extra_float_digits = 3;
  SET default_transaction_isolation = 'read committed'`;

const ADVICE: readonly [sign: RegExp, advice: string][] = [
  [
    /certificate/i,
    "Name its authority's certificate with sslrootcert=FILE, or give sslmode=require to encrypt without checking it.",
  ],
  [/does not support SSL/, 'Turn on TLS in the server, or give sslmode=disable.'],
  [/no encryption|SSL (off|required)/, 'If it takes only TLS, add sslmode=verify-full to DATABASE_URL.'],
  [/unsupported startup parameter/, 'A pooler is in the way. Take that parameter out of DATABASE_URL.'],
];

/** Our settings are statements, since PgBouncer refuses startup `options` and the address may have its own. */
export function poolConfig(url: string, schema: string, watchdog?: Watchdog): pg.PoolConfig {
  return {
    // The address overrides the rest of a configuration, so this also drops the options that BullMQ adds.
    connectionString: withParameters(withStandardTls(url), { options: parameterOf(url, 'options') ?? '' }),
    connectionTimeoutMillis: WAIT_MILLISECONDS,
    keepAlive: true,
    stream: watchdog?.openSocket,
    // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits it, though its types do not say so.
    onConnect: async (client) => {
      // A lost connection also fails its query, which is where it is reported.
      client.on('error', () => {});
      await client.query(`${SESSION_SETTINGS}; SET search_path = ${pg.escapeIdentifier(schema)}`);
    },
  };
}

/** Runs the task on a connection of its own. */
export async function withClient<Value>(
  url: string,
  task: (client: pg.Client) => Promise<Value>,
): Promise<Value> {
  const client = new pg.Client({
    connectionString: withStandardTls(url),
    connectionTimeoutMillis: CONNECT_MILLISECONDS,
  });
  client.on('error', () => {});
  await client.connect().catch((cause: NodeJS.ErrnoException) => {
    const failure = `Cannot use Postgres at ${client.host}:${client.port}: ${cause.message || cause.code}`;
    const advice = ADVICE.find(([sign]) => sign.test(cause.message))?.[1];
    throw new Error(advice ? `${failure}\n${advice}` : failure, { cause });
  });
  return task(client).finally(() => client.end());
}

/** Runs the task in the transaction that `begin` opens, and commits unless it throws. */
export function inTransaction<Value>(
  url: string,
  begin: string,
  task: (client: pg.Client) => Promise<Value>,
): Promise<Value> {
  return withClient(url, async (client) => {
    await client.query(SESSION_SETTINGS);
    await client.query(begin);
    const value = await task(client);
    await client.query('COMMIT');
    return value;
  });
}

/** Whether a pooler lends its connections a transaction at a time, so that a client's settings do not stay with it. */
export function isPooledByTransaction(url: string): Promise<boolean> {
  const backendOf = async (client: pg.Client): Promise<number> =>
    (await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid')).rows[0]!.pid;
  return withClient(url, (first) =>
    withClient(url, async (second) => {
      // Some poolers keep a client on one connection once it has set anything.
      for (const client of [first, second]) await client.query(SESSION_SETTINGS);
      const seen: number[] = [];
      for (const client of [first, second, first, first, second, second]) seen.push(await backendOf(client));
      const [a, b] = seen;
      return a === b || seen.join() !== [a, b, a, a, b, b].join();
    }),
  );
}
