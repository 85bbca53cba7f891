import { findNearbyPack, readPackFiles, readTextFile } from '@quintain/runtime';
import { execFileSync } from 'node:child_process';
import { linkSync, mkdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { refusalOf } from '../studies/fixtures';
import { dojo } from '../suites/packs';
import { folderWith, launch } from './quintain';

const runIn = (cwd, ...args) => launch(args, { cwd }).ended;
const SKILLS = 'skills:\n  jab: { form: strike }\n';

describe('with no --content', () => {
  test('a command answers for the pack that it stands in, and names it', async () => {
    const folder = folderWith({ 'pack.json': dojo({ assert: [{ metric: 'dps', atLeast: 500 }] }) });
    const { status, stdout } = await runIn(folder, 'regress', '--suite', 'nightly', '--no-cache');
    expect([status, stdout.trimEnd().split('\n').at(-1)]).toEqual([1, `Pack: ${folder}.`]);
  });

  test('it asks, near a pack and before an upload', async () => {
    const folder = folderWith({ 'game/skills.yaml': SKILLS });
    const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const url = `http://127.0.0.1:${server.address().port}`;
    const runs = await Promise.all([
      runIn(folder, 'export', 'skills'),
      runIn(join(folder, 'game'), 'check', '--server', url),
    ]);
    expect(runs).toMatchObject([
      { status: 2, stdout: '', stderr: expect.stringContaining('--content. There is one in "game"') },
      { status: 2, stdout: '', stderr: expect.stringContaining('--content. There is one in "."') },
    ]);
  });

  test('far from any pack, it names the starter pack', async () => {
    const { stdout } = await runIn(folderWith({}), 'explain', '--build', 'cleaver');
    expect(stdout).toMatch(/Pack: the starter pack\.\n$/);
  });

  test.each([
    ['YAML', { 'a.yml': `\uFEFF# Ours\r\nskills:\r\n  # First\r\n  jab: {}\r\n` }, '.', ''],
    ['YAML that is broken', { 'a.yaml': 'builds: {{ monk\n' }, '.', ''],
    ['JSON that is broken', { 'a.json': '{\n  "skills": {\n    "jab": {},\n' }, '.', ''],
    ['files in subfolders', { 'data/skills/a.yaml': SKILLS }, '.', 'data/skills'],
    ['a part of a pack', { 'a.yaml': SKILLS, 'more/b.yaml': SKILLS }, 'more', ''],
    ["a pack's notes", { 'a.yaml': SKILLS, 'notes/old/todo.txt': '' }, 'notes/old', ''],
    ['another repository', { 'a.yaml': SKILLS, 'tool/.git/HEAD': '' }, 'tool', undefined],
    [
      'sweeps',
      { 'a.yaml': 'builds:\n  # Two\n  - a\nencounters: all\n', 'b.json': { builds: ['a'] } },
      '.',
      undefined,
    ],
    ['other files', { 'api.json': { list: { items: {} } }, 'node_modules/a/b.yaml': SKILLS }, '.', undefined],
  ])('among %s, the right pack is found', (_, files, from, expected) => {
    const root = folderWith(files);
    const found = findNearbyPack(join(root, from));
    expect(found && relative(root, found)).toBe(expected);
  });

  test('a checkout means the starter pack, though it holds packs', () => {
    expect([findNearbyPack(resolve('.')), findNearbyPack(resolve('examples'))]).toEqual([
      undefined,
      undefined,
    ]);
  });
});

describe.skipIf(process.platform === 'win32')('what is no pack is refused at once:', () => {
  const causeOf = async (path) => (await refusalOf(readPackFiles(path))).message;

  test('a device, and a pipe that nobody writes to', async () => {
    const folder = folderWith({});
    execFileSync('mkfifo', [join(folder, 'pipe.yaml')]);
    for (const path of ['/dev/zero', folder, join(folder, 'pipe.yaml')]) {
      expect(await causeOf(path)).toContain('not a file');
    }
    expect(() => readTextFile('/dev/zero')).toThrow('not a file');
  });

  test('a huge file', async () => {
    const folder = folderWith({ 'huge.yaml': '' });
    truncateSync(join(folder, 'huge.yaml'), 2 ** 33);
    for (const path of [folder, join(folder, 'huge.yaml')]) expect(await causeOf(path)).toContain('16 MB');
  });

  test('a link to itself, though a link to its own folder is harmless', async () => {
    const folder = folderWith({ 'a.yaml': SKILLS });
    symlinkSync(folder, join(folder, 'again'));
    expect(Object.keys(await readPackFiles(folder))).toEqual(['a.yaml']);
    symlinkSync('loop.yaml', join(folder, 'loop.yaml'));
    expect(await causeOf(folder)).toContain('circle');
  });

  test('a huge folder of other things', async () => {
    const folder = folderWith({ 'a.yaml': SKILLS });
    for (let part = 0; part < 10; part++) {
      const file = join(folder, `${part}/art`);
      mkdirSync(join(folder, `${part}`));
      writeFileSync(file, '');
      for (let copy = 0; copy < 10_000; copy++) linkSync(file, `${file}${copy}`);
    }
    expect(await causeOf(folder)).toContain('a folder of its own');
  });
});
