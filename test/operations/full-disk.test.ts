import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../cli/quintain';
import { copyEmptyCluster } from '../service/empty-cluster';
import { Service } from '../service/harness';
import { expectToWork, PATIENTLY, STEADY } from './common';

it('the embedded service only reads while its disk is full, and then goes on', async ({ skip }) => {
  const disk = folderWith({});
  const { status } = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=120m', 'tmpfs', disk]);
  skip(status !== 0, 'Only root can make a small disk.');
  const service = Object.assign(new Service('embedded'), { dataDir: disk });
  onTestFinished(async () => {
    await service.killAll();
    execFileSync('umount', [disk]);
  });
  const filler = join(disk, 'filler');
  const fillUp = (spareMegabytes: number) => {
    rmSync(filler, { force: true });
    const { bavail, bsize } = statfsSync(disk);
    writeFileSync(filler, Buffer.alloc(bavail * bsize - spareMegabytes * 2 ** 20));
  };
  await copyEmptyCluster(disk);
  await service.start();
  const earlier = await expectToWork(service);
  const full = { status: 503, detail: expect.stringContaining('disk is full') };

  fillUp(34);
  const files = { 'large.yaml': `# ${randomBytes(1_500_000).toString('hex')}\nskills: {}` };
  expect((await service.post('/v1/content', { files })).body).toMatchObject(full);

  fillUp(0);
  expect((await service.post('/v1/simulations', STEADY)).body).toMatchObject(full);
  expect((await service.get('/ready')).body).toMatchObject(full);
  expect((await service.get(`/v1/simulations/${earlier.id}`)).body).toEqual(earlier);

  rmSync(filler);
  await expect.poll(async () => (await service.get('/ready')).status, PATIENTLY).toBe(200);
  await expectToWork(service);
  await service.stop('SIGKILL');

  fillUp(0);
  expect(await service.launch(['serve']).ended).toMatchObject({
    status: 4,
    stderr: expect.stringContaining('is full'),
  });
});
