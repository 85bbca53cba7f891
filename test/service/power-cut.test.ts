import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openCluster } from '../../libs/store/src/embedded/cluster';
import { copyEmptyCluster } from './empty-cluster';

/** Copies a file to `disk` each time that it is synced, so that `disk` holds only what a power cut must spare. */
function mirrorSyncs(folder: string, disk: string) {
  const [open, sync] = [fs.openSync, fs.fsyncSync];
  const paths = new Map<number, string>();
  vi.spyOn(fs, 'openSync').mockImplementation((path, ...rest) => {
    const descriptor = open(path, ...rest);
    paths.set(descriptor, String(path));
    return descriptor;
  });
  vi.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => {
    sync(descriptor);
    const path = paths.get(descriptor);
    if (!fs.fstatSync(descriptor).isFile()) return;
    const copy = join(disk, relative(folder, path));
    fs.mkdirSync(dirname(copy), { recursive: true });
    fs.copyFileSync(path, copy);
  });
}

it('has every answered commit on the disk, before a checkpoint and after one', async () => {
  const scratch = fs.mkdtempSync(join(tmpdir(), 'quintain-test-'));
  onTestFinished(() => fs.rmSync(scratch, { recursive: true }));
  const [live, disk] = [
    await copyEmptyCluster(join(scratch, 'live')),
    await copyEmptyCluster(join(scratch, 'disk')),
  ];

  mirrorSyncs(live, disk);
  const database = await openCluster(live);
  await database.exec('CREATE TABLE answered (n int PRIMARY KEY)');
  await database.exec('INSERT INTO answered SELECT generate_series(1, 1000)');
  await database.exec('CHECKPOINT');
  await database.exec('INSERT INTO answered SELECT generate_series(1001, 1500)');
  await database.exec('BEGIN; INSERT INTO answered VALUES (0)');
  vi.restoreAllMocks();
  await database.close();

  const survivor = await openCluster(disk);
  const { rows } = await survivor.query('SELECT count(*)::int, min(n), max(n) FROM answered');
  await survivor.close();
  expect(rows).toEqual([{ count: 1500, min: 1, max: 1500 }]);
});
