import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packVersion } from '@quintain/catalog';
import { readPackFiles, STARTER_PACK, writePackFiles } from '@quintain/runtime';
import { expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../cli/quintain';
import { describeService } from '../service/harness';
import { CAST, FILES, SKILLS } from './pack';

const SLOWER = [{ path: 'skills.chop.time', value: '2s' }];
const HARDER = SKILLS.replace('physical: 100', 'physical: 130');

it('writes no file if one that it would replace was edited or deleted meanwhile', async () => {
  const after = { 'skills.yaml': HARDER, 'cast/all.yaml': `${CAST}# more\n` };
  for (const meanwhile of [{ ...FILES, 'cast/all.yaml': '# theirs\n' }, { 'skills.yaml': SKILLS }]) {
    const folder = folderWith(meanwhile);
    await expect(writePackFiles(folder, FILES, after)).rejects.toThrow('has changed since it was read');
    expect(await readPackFiles(folder)).toEqual(meanwhile);
  }
});

it('puts back the files that it had moved in when a later one cannot be', async () => {
  const folder = folderWith(FILES);
  // The system takes no name this long, and says so only at the rename.
  const after = { ...FILES, 'skills.yaml': HARDER, 'new.yaml': '', [`${'x'.repeat(300)}.yaml`]: '' };
  await expect(writePackFiles(folder, FILES, after)).rejects.toThrow('Nothing was saved');
  expect(await readPackFiles(folder)).toEqual(FILES);
  expect(readdirSync(folder).sort()).toEqual(['cast', 'skills.yaml']);
});

it.each(['cast/all.yaml', 'cast'])('writes no file if %s is read-only', async (path) => {
  const folder = folderWith(FILES);
  chmodSync(join(folder, path), 0o555);
  const written = writePackFiles(folder, FILES, { 'skills.yaml': HARDER, 'cast/all.yaml': '' });
  await expect(written).rejects.toThrow('all.yaml: it or its folder is read-only');
  chmodSync(join(folder, path), 0o755);
  expect(await readPackFiles(folder)).toEqual(FILES);
});

describeService(
  'serve --content',
  (service) => {
    const serve = async (...args: string[]) => {
      const running = await service.run(['serve', '--threads', 1, ...args]);
      onTestFinished(() => running.stop().then(() => {}));
      return running;
    };
    const main = async () => (await service.get('/v1/refs/main')).body.version;
    const save = (version: string, edits = SLOWER) =>
      service.post(`/v1/content/${version}/edits`, { ref: 'main', edits });
    const eventually = (read) => expect.poll(read, { timeout: 30_000 });

    it('leaves the starter pack alone when no folder is named', async () => {
      const starter = await readPackFiles(STARTER_PACK);
      await serve();
      const saved = await save(await main(), [{ path: 'balance.stepTime', value: '0.123s' }]);
      expect(saved).toMatchObject({ status: 201, body: { written: [], refs: ['main'] } });
      expect(await readPackFiles(STARTER_PACK)).toEqual(starter);
    });

    it('follows the folder, and saves back to it without losing its edits', async () => {
      const folder = folderWith(FILES);
      const skills = join(folder, 'skills.yaml');
      await serve('--content', folder);
      const first = await main();
      expect(first).toBe(packVersion(FILES));

      // Sent before the service can have noticed the file.
      writeFileSync(skills, HARDER);
      expect((await save(first, [{ path: 'skills.chop.damage.physical', value: 1 }])).status).toBe(409);
      expect(readFileSync(skills, 'utf8')).toBe(HARDER);

      const saved = await save(first);
      expect(saved.body.written).toEqual(['skills.yaml']);
      expect(readFileSync(skills, 'utf8')).toBe(HARDER.replace('1.2s #', '2s #'));
      expect(readdirSync(folder).sort()).toEqual(['cast', 'skills.yaml']);

      // A folder stands where the new section's file would go.
      mkdirSync(join(folder, 'attacks.yaml'));
      const blocked = await save(saved.body.version, [{ path: 'attacks.slash.damage', value: '90%' }]);
      expect(blocked).toMatchObject({
        status: 409,
        body: { detail: expect.stringContaining('attacks.yaml') },
      });
      expect(await main()).toBe(saved.body.version);

      writeFileSync(skills, 'skills: [');
      await eventually(async () => (await service.get('/v1/folder')).body.diagnostics).toMatchObject([
        { code: 'syntax', file: 'skills.yaml' },
      ]);
      expect(await main()).toBe(saved.body.version);
      expect((await save(saved.body.version, [{ path: 'skills.chop.time', value: '3s' }])).status).toBe(409);
      expect(readFileSync(skills, 'utf8')).toBe('skills: [');

      rmSync(folder, { recursive: true });
      mkdirSync(folder);
      writeFileSync(join(folder, 'new.yml'), SKILLS + CAST);
      await eventually(main).toBe(packVersion({ 'new.yml': SKILLS + CAST }));
    });

    it('keeps an upload and its saves through a change of the folder and a restart', async () => {
      const folder = folderWith(FILES);
      const skills = join(folder, 'skills.yaml');
      const skillsOfMain = async () =>
        (await service.get('/v1/content/main/files')).body.files['skills.yaml'];
      const first = await serve('--content', folder);
      const uploaded = await service.upload({
        files: { ...FILES, 'skills.yaml': SKILLS.replace('power: 50', 'power: 70') },
      });
      expect((await save(uploaded)).body.written).toEqual([]);
      const withSaves = (text) => text.replace('power: 50', 'power: 70').replace('1.2s #', '2s #');

      writeFileSync(skills, HARDER);
      await eventually(skillsOfMain).toBe(withSaves(HARDER));
      await first.stop();
      const second = await serve('--content', folder);
      expect(await skillsOfMain()).toBe(withSaves(HARDER));
      expect(second.output.stderr).toContain('main has changes that');

      // Both changed this value, and the folder's is the later.
      writeFileSync(skills, HARDER.replace('power: 50', 'power: 90'));
      await eventually(async () => (await service.get('/v1/folder')).body.notice).toMatch(
        'spells.flame.power',
      );
      expect(await skillsOfMain()).toBe(withSaves(HARDER).replace('power: 70', 'power: 90'));
      expect((await service.get('/v1/refs/main/moves')).body.items[0].message).toContain(
        'spells.flame.power',
      );
    });

    it('refuses a save to a read-only file, and puts main back', async () => {
      const folder = folderWith(FILES);
      chmodSync(join(folder, 'skills.yaml'), 0o444);
      await serve('--content', folder);
      expect(await save(await main())).toMatchObject({
        status: 409,
        body: { detail: expect.stringContaining('read-only') },
      });
      expect(await main()).toBe(packVersion(FILES));
      expect(await readPackFiles(folder)).toEqual(FILES);
    });

    it('never writes a file that a request named', async () => {
      const outer = folderWith({ 'pack/only.yaml': SKILLS + CAST });
      await serve('--content', join(outer, 'pack'));
      const uploaded = await service.upload({ files: { '../skills.yaml': SKILLS, 'cast.yaml': CAST } });
      expect(await save(uploaded)).toMatchObject({ status: 201, body: { written: [] } });

      // A lone file has the folder's version under any name.
      const renamed = await service.upload({ files: { '../only.yaml': SKILLS + CAST } });
      expect((await save(renamed)).body.written).toEqual(['only.yaml']);
      expect(readdirSync(outer, { recursive: true })).toEqual(['pack', join('pack', 'only.yaml')]);
    });
  },
  { setUps: ['embedded'], start: false },
);
