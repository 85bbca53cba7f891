import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { backUp, restore } from '@quintain/store';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../cli/quintain';
import { describeService, Service, type SetUp } from '../service/harness';
import { heftSweep, PACK } from '../service/pack';
import { expectUndisturbed, SWEEP } from '../service/survival';
import { bearer, makeKey, operate, STEADY } from './common';

async function another(setUp: SetUp) {
  const service = new Service(setUp);
  await service.create();
  onTestFinished(() => service.destroy());
  return service;
}

describeService(
  'backups',
  (target) => {
    let file: string;
    beforeAll(() => {
      file = join(target.dataDir, 'moved.gz');
    });

    it('move a running embedded service to Postgres, with its results, keys and unfinished work', async () => {
      const source = await another('embedded');
      await source.start();
      source.headers = target.headers = bearer(await makeKey(source, 'admin'));
      await source.post('/v1/content?ref=main', {
        files: { 'a.json': JSON.stringify(PACK) },
        message: 'a\u2028"b"\n\\',
      });
      await source.complete('/v1/simulations', { ...STEADY, build: 'gambler' });
      const sweep = await source.complete('/v1/sweeps', heftSweep(5));
      const paths = [
        '/v1/work?status=done',
        `/v1/sweeps/${sweep.id}/cells?sort=dps`,
        '/v1/content',
        '/v1/refs/main/moves',
      ];
      const read = async (service: Service) => ({
        answers: await Promise.all(paths.map(async (path) => (await service.get(path)).text)),
        rows: await service.sql('SELECT * FROM breakdown_rows JOIN simulation_results USING (work_id)'),
      });
      const before = await read(source);
      const unfinished = await source.submit('/v1/sweeps', SWEEP);
      await source.underWay(unfinished);
      await source.request('PUT', '/queues/api/queues/pause');

      const written = await operate(source, 'backup', file);
      await source.stop('SIGKILL');
      expect(written.rows).toMatchObject({ work: 3, checkpoints: 1, api_keys: 1 });
      expect(statSync(file).mode & 0o077).toBe(0);
      expect((await operate(target, 'restore', file)).rows).toEqual(written.rows);

      await target.run(['api']);
      expect(await read(target)).toEqual(before);
      await target.startWorker();
      await expectUndisturbed(target, unfinished);
      await target.upload(PACK, 'later');
      const { id } = await target.complete('/v1/simulations', STEADY);
      expect((await target.get('/v1/work')).body.items[0].id).toBe(id);
    }, 240_000);

    it('restore Postgres to a data folder, which backs up to the same rows', async () => {
      const folder = await another('embedded');
      const [first, second] = ['first.gz', 'second.gz'].map((name) => join(target.dataDir, name));
      await backUp(target.databaseUrl, first);
      await operate(folder, 'restore', first);
      await operate(folder, 'backup', second);
      const lines = (path) => new Set(gunzipSync(readFileSync(path)).toString().split('\n'));
      expect(lines(second)).toEqual(lines(first));
    });

    it('refuse a used database and a damaged, foreign or newer file, and change nothing', async () => {
      await expect(restore(target.databaseUrl, file)).rejects.toThrow('already used this database');
      await expect(backUp(target.databaseUrl, file)).rejects.toThrow('Name a new file');

      const fresh = await another('postgres');
      const whole = readFileSync(file);
      const text = gunzipSync(whole).toString();
      const spoiled = join(folderWith({}), 'spoiled.gz');
      await expect(restore(fresh.databaseUrl, spoiled)).rejects.toThrow('no such file');
      for (const [bytes, cause] of [
        [whole.subarray(0, -4), 'whole backup'],
        [Buffer.from(text), 'whole backup'],
        [gzipSync('skills: {}'), 'not a backup'],
        [gzipSync(text.replace('"migrations":[', '$&"99990101000000_later",')), 'newer release'],
        [gzipSync(`${text}"pg_authid"\n`), 'no table'],
      ] as const) {
        writeFileSync(spoiled, bytes);
        await expect(restore(fresh.databaseUrl, spoiled)).rejects.toThrow(cause);
      }
      expect(await fresh.sql(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`)).toEqual([]);
      await expect(backUp(fresh.databaseUrl, `${spoiled}.2`)).rejects.toThrow('nothing to back up');
      expect(existsSync(`${spoiled}.2`)).toBe(false);
    });

    it('migrate a backup from an earlier release', async () => {
      const fresh = await another('postgres');
      const migrations = readdirSync('prisma/migrations').filter((name) => /^\d/.test(name));
      const lines = [
        { format: 'quintain-backup-1', migrations: migrations.slice(0, 1) },
        'tallies',
        { key: 'kept', tally: '{}', created_at: '2026-01-01T00:00:00Z' },
      ];
      const old = join(folderWith({}), 'old.gz');
      writeFileSync(old, gzipSync(lines.map((line) => JSON.stringify(line)).join('\n')));
      await restore(fresh.databaseUrl, old);
      expect(await fresh.sql('SELECT key FROM tallies')).toEqual([{ key: 'kept' }]);
      expect(await fresh.sql('SELECT FROM _prisma_migrations')).toHaveLength(migrations.length);
    });
  },
  { setUps: ['real'], start: false },
);
