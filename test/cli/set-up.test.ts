import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from './quintain';

/** A project with one local dependency, whose install and build each note that they ran. */
function project(node = '>=20') {
  const manifest = {
    name: 'tiny',
    engines: { node },
    dependencies: { part: 'file:part' },
    scripts: { postinstall: 'node step.cjs install', build: 'node step.cjs build' },
  };
  const packages = {
    '': manifest,
    'node_modules/part': { resolved: 'part', link: true },
    part: { version: '1.0.0' },
  };
  const cwd = folderWith({
    'package.json': manifest,
    'package-lock.json': { lockfileVersion: 3, packages },
    'part/package.json': { name: 'part', version: '1.0.0' },
    'libs/a/source.ts': '',
    'step.cjs': `const fs = require('fs');
      fs.appendFileSync('steps', process.argv[2] + ' ');
      fs.mkdirSync('dist', { recursive: true });
      if (fs.existsSync('libs/a/broken.ts')) process.exit(1);`,
  });
  const setUp = () => {
    writeFileSync(join(cwd, 'steps'), '');
    const env = { ...process.env, npm_config_offline: 'true', npm_config_update_notifier: 'false' };
    const { status, stderr } = spawnSync(process.execPath, [resolve('scripts/set-up.mjs')], {
      cwd,
      env,
      encoding: 'utf8',
    });
    return { status, stderr, steps: readFileSync(join(cwd, 'steps'), 'utf8').trim() };
  };
  return { cwd, setUp };
}

test('it installs and builds only what is missing or stale', () => {
  const { cwd, setUp } = project();
  expect(setUp()).toMatchObject({ status: 0, steps: 'install build' });
  expect(setUp()).toMatchObject({ status: 0, steps: '' });

  writeFileSync(join(cwd, 'libs/a/broken.ts'), '');
  expect(setUp()).toMatchObject({ status: 4, steps: 'build' });
  rmSync(join(cwd, 'libs/a/broken.ts'));
  expect(setUp()).toMatchObject({ status: 0, steps: 'build' });

  rmSync(join(cwd, 'node_modules'), { recursive: true });
  expect(setUp()).toMatchObject({ status: 0, steps: 'install' });
});

test('it says when Node is too old', () => {
  const ran = project('>=100.1').setUp();
  expect(ran).toMatchObject({
    status: 4,
    steps: '',
    stderr: expect.stringContaining('needs Node 100.1 or later'),
  });
});
