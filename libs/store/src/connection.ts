import pg from 'pg';

const CONNECT_TIMEOUT_MILLISECONDS = 10_000;

/** Connects, runs the task in the transaction that `begin` opens, commits unless it throws, and disconnects. */
export async function inTransaction<Value>(
  databaseUrl: string,
  begin: string,
  task: (client: pg.Client) => Promise<Value>,
): Promise<Value> {
  const client = new pg.Client({
    connectionString: databaseUrl,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MILLISECONDS,
  });
  await client.connect().catch((cause: NodeJS.ErrnoException) => {
    const place = `${client.host}:${client.port}`;
    throw new Error(`Cannot use Postgres at ${place}: ${cause.message || cause.code}`, { cause });
  });
  try {
    await client.query(begin);
    const value = await task(client);
    await client.query('COMMIT');
    return value;
  } finally {
    await client.end();
  }
}
