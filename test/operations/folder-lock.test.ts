import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { embeddedUrlOf, startEmbeddedPostgres } from '@quintain/store';
import { describe, expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../cli/quintain';
import { copyEmptyCluster } from '../service/empty-cluster';
import { describeService, query } from '../service/harness';
import { PACK } from '../service/pack';
import { operate, PATIENTLY } from './common';

const locksIn = (folder: string) => readdirSync(folder).filter((name) => name.startsWith('lock'));

function socketOf(folder: string): string {
  const claim = locksIn(folder).find((name) => name !== 'lock');
  return JSON.parse(readFileSync(join(folder, claim), 'utf8')).socket;
}

function copyOf(folder: string) {
  const copy = join(folderWith({}), 'copy');
  execFileSync('cp', ['-a', folder, copy]);
  return copy;
}

describeService(
  'a running data folder',
  (service) => {
    const backUp = (env = {}) => service.launch(['backup', join(folderWith({}), 'kept.gz')], env).ended;

    /** A frozen service writes nothing and mends nothing, and is still alive. */
    async function whileFrozen(task: () => Promise<unknown>) {
      service.api.child.kill('SIGSTOP');
      await task().finally(() => service.api.child.kill('SIGCONT'));
    }

    it('is joined by a command that has another temporary folder', async () => {
      expect(await backUp({ TMPDIR: folderWith({}) })).toMatchObject({ status: 0, stderr: '' });
    });

    it('is not changed through a copy of it', async () => {
      let copy: string;
      await whileFrozen(async () => (copy = copyOf(service.dataDir)));
      await operate(service, 'keys', 'create', 'stray', '--scope', 'read', '--data-dir', copy);
      expect(await service.sql('SELECT FROM api_keys')).toEqual([]);
    });

    it('stays locked when its socket and its lock files are deleted, and loses no write', async () => {
      await service.upload(PACK, 'first');
      const socket = socketOf(service.dataDir);
      await whileFrozen(async () => {
        rmSync(dirname(socket), { recursive: true });
        expect(await backUp()).toMatchObject({
          status: 4,
          stderr: expect.stringContaining(`in use by process ${service.api.child.pid}`),
        });
        for (const name of locksIn(service.dataDir)) rmSync(join(service.dataDir, name));
        await expect(startEmbeddedPostgres(service.dataDir)).rejects.toThrow('in use by another process');
      });
      await expect.poll(() => existsSync(socket), PATIENTLY).toBe(true);
      await service.upload(PACK, 'second');
      await service.stop('SIGKILL');
      await service.start();
      expect((await service.all('/v1/refs')).map(({ name }) => name)).toEqual(['first', 'main', 'second']);
    });
  },
  { setUps: ['embedded'] },
);

it('runs in a folder whose path is too long for a socket, and is not joined through a copy', async () => {
  const folder = join(folderWith({}), 'a löng name '.repeat(10));
  mkdirSync(folder);
  await copyEmptyCluster(folder);
  const database = await startEmbeddedPostgres(folder);
  try {
    expect(await query(await embeddedUrlOf(folder), 'SELECT 1 AS n')).toEqual([{ n: 1 }]);
    expect(await embeddedUrlOf(copyOf(folder))).toBeUndefined();
  } finally {
    await database.close();
  }
});

describe('a folder that release 0.1 has claimed', () => {
  async function claimed(holder: object) {
    const folder = folderWith({});
    const cluster = await copyEmptyCluster(folder);
    const usual = { pid: process.ppid, host: 'elsewhere', since: new Date(), socket: join(folder, 'gone') };
    writeFileSync(join(folder, 'lock.1'), JSON.stringify({ ...usual, ...holder }));
    writeFileSync(join(cluster, 'postmaster.pid'), '-42\n');
    const log = join(cluster, 'pg_wal');
    const dateLog = (date: Date) =>
      readdirSync(log).forEach((name) => utimesSync(join(log, name), date, date));
    dateLog(new Date(0));
    return { folder, dateLog };
  }
  const expectRefusal = (folder: string) =>
    expect(startEmbeddedPostgres(folder)).rejects.toThrow(/earlier release.*delete .*lock\.1/);

  it('is refused while its socket answers, and never joined, as it may be a copy', async () => {
    const socket = join(folderWith({}), 'socket');
    const server = createServer((client) => client.destroy());
    await once(server.listen(socket), 'listening');
    onTestFinished(() => void server.close());
    const { folder } = await claimed({ socket });
    expect(await embeddedUrlOf(folder)).toBeUndefined();
    await expectRefusal(folder);
  });

  it('is refused while its process lives, though its socket is gone', async () => {
    await expectRefusal((await claimed({ host: hostname() })).folder);
  });

  it('is refused while its log is written from another container, and opens once that has ended', async () => {
    const { folder, dateLog } = await claimed({});
    dateLog(new Date());
    const writing = setInterval(() => dateLog(new Date()), 100);
    await expectRefusal(folder).finally(() => clearInterval(writing));
    dateLog(new Date(0));
    await (await startEmbeddedPostgres(folder)).close();
    expect(existsSync(join(folder, 'postgres', 'postmaster.pid'))).toBe(false);
  });
});
