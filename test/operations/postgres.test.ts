// The ways in which teams host Postgres: far from UTC, in schemas, under lesser roles, behind a pooler, over TLS.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { backUp, Database, KeyStore, migrate, restore, withClient } from '@quintain/store';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { makeCertificate, startPgBouncer, startPostgres, startRedis } from '../../scripts/private-servers';
import { folderWith } from '../cli/quintain';
import { query } from '../service/harness';
import { canStart, expectToWork, forThisTest, serviceOn } from './common';

const SERVE = ['serve', '--threads', 1];

describe.runIf(canStart('pgbouncer', 'openssl'))('Postgres', () => {
  let postgres, tls;
  let count = 0;

  beforeAll(async () => {
    tls = makeCertificate();
    postgres = await startPostgres(
      'fsync=off',
      'TimeZone=America/Los_Angeles',
      'DateStyle=German',
      'extra_float_digits=0',
      'ssl=on',
      `ssl_cert_file=${tls.certificate}`,
      `ssl_key_file=${tls.key}`,
    );
  });
  afterAll(async () => {
    await postgres?.destroy();
    rmSync(tls.folder, { recursive: true });
  });

  async function newDatabase(clause = '') {
    const name = `db${++count}`;
    await query(postgres.url, `CREATE DATABASE ${name} ${clause}`);
    return postgres.url.replace(/postgres$/, name);
  }

  async function withKeys(url: string, task: (keys: KeyStore) => Promise<any>) {
    const database = new Database(await migrate(url));
    return task(new KeyStore(database)).finally(() => database.$disconnect());
  }
  const keyNames = async (url: string) =>
    (await withKeys(url, (keys) => keys.list())).map(({ name }) => name);
  const schemasWithWork = async (url: string) =>
    (await query(url, `SELECT schemaname FROM pg_tables WHERE tablename = 'work' ORDER BY 1`)).map(
      ({ schemaname }) => schemaname,
    );

  it("keeps true times and runs work, with the address's own options, in a schema, over TLS", async () => {
    const url = await newDatabase();
    const options = encodeURIComponent('-c application_name=ours -c TimeZone=Asia/Tokyo');
    const service = serviceOn(`${url}?options=${options}&schema=Balance%20team&sslmode=require`);
    const before = Date.now();
    await service.start();
    const { createdAt, finishedAt } = await expectToWork(service);
    const [{ stored }] = await query(
      url,
      'SELECT extract(epoch FROM created_at) * 1000 AS stored FROM "Balance team".work',
    );
    for (const time of [Date.parse(createdAt), Date.parse(finishedAt), Number(stored)]) {
      expect(time).toBeGreaterThan(before);
      expect(time).toBeLessThan(Date.now());
    }
    const connections = `SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = 'ours'`;
    expect(await query(url, connections)).toEqual([{ ssl: true }]);
    expect(await query(url, `SELECT FROM pg_tables WHERE schemaname IN ('public', 'bullmq')`)).toEqual([]);
    expect(await service.stop()).toMatchObject([{ status: 0, stderr: '' }]);
  });

  it('keeps services in two schemas apart, and backs up and restores the one that is named', async () => {
    const url = await newDatabase();
    await withKeys(url, (keys) => keys.create('public', 'read'));
    await withKeys(`${url}?schema=One`, (keys) => keys.create('one', 'read'));
    const file = join(folderWith({}), 'one.gz');
    await backUp(`${url}?schema=One`, file);
    await restore(`${url}?schema=two`, file);
    expect([await keyNames(url), await keyNames(`${url}?schema=two`)]).toEqual([['public'], ['one']]);
    expect(await keyNames(`${url}?options=-c%20search_path%3Dtwo`)).toEqual(['one']);
  });

  it('does not hide the data of release 0.1, which ignored the schema that was named', async () => {
    const url = await newDatabase();
    await migrate(url);
    await query(url, `DELETE FROM _prisma_migrations WHERE migration_name > '20270103143042_loss_interval'`);
    await expect(migrate(`${url}?schema=ours`)).rejects.toThrow('keeps its data in the schema public');
  });

  it('tells a lesser role what to ask for, and then works in the schema of its name', async () => {
    const url = await newDatabase();
    await query(url, 'CREATE ROLE designer LOGIN');
    const lesser = url.replace('postgres@', 'designer@');
    await expect(migrate(lesser)).rejects.toThrow('GRANT USAGE, CREATE ON SCHEMA "public" TO "designer"');
    await expect(migrate(`${lesser}?schema=new`)).rejects.toThrow(`GRANT CREATE ON DATABASE "db${count}"`);
    await query(url, 'CREATE SCHEMA shut');
    await expect(migrate(`${lesser}?schema=shut`)).rejects.toThrow('GRANT USAGE, CREATE ON SCHEMA "shut"');

    await query(url, 'CREATE SCHEMA AUTHORIZATION designer');
    await withKeys(lesser, (keys) => keys.create('mine', 'read'));
    expect([await schemasWithWork(url), await keyNames(lesser)]).toEqual([['designer'], ['mine']]);
    expect(await serviceOn(lesser).launch(['worker']).ended).toMatchObject({
      status: 4,
      stderr: expect.stringContaining(`GRANT CREATE ON DATABASE "db${count}" TO "designer"`),
    });
  });

  it('tells a service from a copy of it, by any address', async () => {
    const url = await newDatabase();
    const { serviceId } = await migrate(url);
    expect((await migrate(`${url}?sslmode=require`)).serviceId).toBe(serviceId);
    expect((await migrate(await newDatabase(`TEMPLATE db${count}`))).serviceId).not.toBe(serviceId);
  });

  it('works through PgBouncer in session mode, with its queues in Postgres', async () => {
    const pooler = await forThisTest(startPgBouncer(await newDatabase(), 'session'));
    const service = serviceOn(pooler.url);
    await service.start();
    await expectToWork(service);
    expect(await service.stop()).toMatchObject([{ status: 0, stderr: '' }]);
  });

  it('works through PgBouncer in transaction mode with Redis, and says why it cannot without', async () => {
    const pooler = await forThisTest(startPgBouncer(await newDatabase(), 'transaction'));
    expect(await serviceOn(pooler.url).launch(SERVE).ended).toMatchObject({
      status: 4,
      stderr: expect.stringContaining('pooler in transaction mode'),
    });
    const service = serviceOn(pooler.url, (await forThisTest(startRedis())).url);
    await service.run(SERVE);
    const { createdAt } = await expectToWork(service);
    expect(Math.abs(Date.parse(createdAt) - Date.now())).toBeLessThan(600_000);
  });

  it('reads sslmode as psql does, and says what to do about a certificate that it cannot trust', async () => {
    const isEncrypted = (parameters: string, host = '127.0.0.1') =>
      withClient(`${postgres.url.replace('127.0.0.1', host)}?${parameters}`, async (client) => {
        return (await client.query('SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()')).rows[0].ssl;
      });
    const root = `sslrootcert=${tls.certificate}`;
    expect(await isEncrypted('sslmode=disable')).toBe(false);
    for (const mode of ['require', 'prefer', 'no-verify', `verify-ca&${root}`]) {
      expect(await isEncrypted(`sslmode=${mode}`), mode).toBe(true);
    }
    expect(await isEncrypted(`sslmode=verify-full&${root}`, 'localhost')).toBe(true);
    for (const mode of ['verify-full', 'verify-ca', 'require&sslrootcert=system', `verify-full&${root}`]) {
      await expect(isEncrypted(`sslmode=${mode}`), mode).rejects.toThrow(/cert.*\n.*sslrootcert=FILE/s);
    }
  });
});
