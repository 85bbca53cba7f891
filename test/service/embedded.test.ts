import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { embeddedUrlOf, startEmbeddedPostgres } from '@quintain/store';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { SharedSession } from '../../libs/store/src/embedded/shared-session';
import { Upkeep } from '../../libs/store/src/embedded/upkeep';
import { query } from './harness';

describe('the embedded database', () => {
  const folder = mkdtempSync(join(tmpdir(), 'quintain-test-'));
  let database;
  beforeAll(async () => {
    database = await startEmbeddedPostgres(folder);
  });
  afterAll(async () => {
    await database.close();
    rmSync(folder, { recursive: true });
  });

  async function connect() {
    const client = new pg.Client(database.url);
    await client.connect();
    onTestFinished(() => client.end());
    return client;
  }

  it('gives each of many clients its own replies and its own transactions', async () => {
    await query(database.url, 'CREATE TABLE counter AS SELECT 0 AS n');
    const clients = await Promise.all(Array.from({ length: 12 }, () => connect()));
    await Promise.all(
      clients.map(async (client, id) => {
        for (let round = 0; round < 30; round++) {
          const mark = `${id}/${round}`;
          expect((await client.query('SELECT $1::text AS mark', [mark])).rows).toEqual([{ mark }]);
          await expect(client.query('SELECT $1::int', [mark])).rejects.toThrow(`"${mark}"`);
          await client.query('BEGIN');
          const [{ n }] = (await client.query('SELECT n FROM counter')).rows;
          await client.query('UPDATE counter SET n = $1', [n + 1]);
          if (round % 3 === 0) await expect(client.query('SELECT 1 / $1::int', [0])).rejects.toThrow('zero');
          await client.query('COMMIT');
        }
      }),
    );
    expect(await query(database.url, 'SELECT n FROM counter')).toEqual([{ n: 12 * 20 }]);
  });

  it('rolls back a client that vanishes', async () => {
    const client = new pg.Client(database.url).on('error', () => {});
    await client.connect();
    await client.query('BEGIN; CREATE TABLE lost ()');
    client.connection.stream.destroy();
    expect(await query(database.url, `SELECT to_regclass('lost') AS found`)).toEqual([{ found: null }]);
  });

  it("carries one client's notification to another", async () => {
    const listener = await connect();
    await listener.query('LISTEN news');
    const heard = once(listener, 'notification');
    await query(database.url, `SELECT pg_notify('news', $1)`, ['hello']);
    expect(await heard).toMatchObject([{ channel: 'news', payload: 'hello' }]);
  });

  it('keeps a search path for each client', async () => {
    const [plain, other] = [await connect(), await connect()];
    await other.query('SET search_path = elsewhere');
    const pathOf = async (client) => (await client.query('SHOW search_path')).rows[0].search_path;
    expect([await pathOf(plain), await pathOf(other)]).toEqual(['public', 'elsewhere']);
  });

  it('carries a value of many megabytes both ways', async () => {
    const text = 'é'.repeat(10_000_000);
    const [row] = await query(database.url, 'SELECT $1::text AS text', [text]);
    expect(row.text === text).toBe(true);
  });

  it('refuses a second start on its folder, naming the holder, and goes on working', async () => {
    await expect(startEmbeddedPostgres(folder)).rejects.toThrow(`in use by process ${process.pid}`);
    expect(await query(await embeddedUrlOf(folder), 'SELECT 1 AS n')).toEqual([{ n: 1 }]);
  });

  it('lets exactly one of several contenders take over a folder that was left', async () => {
    await query(database.url, 'CREATE TABLE kept AS SELECT 7 AS n');
    await database.close();
    expect(await embeddedUrlOf(folder)).toBeUndefined();
    const starts = await Promise.allSettled([1, 2, 3].map(() => startEmbeddedPostgres(folder)));
    const winners = starts.filter((start) => start.status === 'fulfilled');
    expect(winners).toHaveLength(1);
    database = winners[0].value;
    expect(await query(database.url, 'SELECT n FROM kept')).toEqual([{ n: 7 }]);
  });
});

it('frees dead rows and gathers statistics in its upkeep', async () => {
  const database = await PGlite.create();
  onTestFinished(() => database.close());
  await database.exec(`
    CREATE SCHEMA queue;
    CREATE TABLE queue.churn AS SELECT generate_series(1, 10000) AS n;
    DELETE FROM queue.churn;
    CREATE TABLE "Grown" AS SELECT generate_series(1, 10000) % 7 AS n`);
  await new Upkeep(new SharedSession(database)).run();
  const { rows } = await database.query(
    `SELECT pg_relation_size('queue.churn')::int AS bytes, n_distinct FROM pg_stats WHERE tablename = 'Grown'`,
  );
  expect(rows).toEqual([{ bytes: 0, n_distinct: 7 }]);
});
