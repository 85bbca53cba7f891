// Installs the package outside the checkout, from a tarball and from a git URL, and uses it as a studio would.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import type { SimulationResult } from '@quintain/contracts';

const SIMULATE = 'simulate --build cleaver --encounter training_post --iterations 200 --json'.split(' ');
const STEP_MILLISECONDS = 600_000;

const scratch = mkdtempSync(join(tmpdir(), 'quintain-package-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** Without the shell's database, and without what `npm run` adds: this checkout's tools must not help. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(DATABASE_URL|REDIS_URL|HOST|QUINTAIN_.*|npm_config_local_prefix)$/.test(name),
    ),
  ),
  PATH: process.env.PATH?.split(':')
    .filter((folder) => !folder.endsWith('node_modules/.bin'))
    .join(':'),
};

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, {
    cwd,
    env,
    encoding: 'utf8',
    timeout: STEP_MILLISECONDS,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}

function resultOf(json: string): object {
  const result = JSON.parse(json) as SimulationResult;
  assert.ok(result.dps.mean > 0);
  return { ...result, timing: undefined };
}

async function textAt(url: string): Promise<string> {
  const response = await fetch(url);
  assert.equal(response.status, 200, url);
  return response.text();
}

async function addressIn(output: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(output)) {
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
    if (url) return url;
  }
  throw new Error('`quintain serve` ended before it listened.');
}

async function checkInstall(name: string, source: string, expected: object): Promise<void> {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  run(cwd, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error', source);
  const bin = join(cwd, 'node_modules', '.bin', 'quintain');
  assert.deepEqual(resultOf(run(cwd, bin, ...SIMULATE)), expected);

  const service = spawn(bin, ['serve', '--port', '0'], {
    cwd,
    env,
    timeout: STEP_MILLISECONDS,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(service, 'exit');
  try {
    const url = await addressIn(service.stdout);
    const assets = (await textAt(url)).match(/\/assets\/[\w.-]+/g) ?? [];
    assert.ok(
      assets.some((path) => path.endsWith('.js')),
      'The dashboard names no script.',
    );
    for (const path of [...assets, '/docs', '/queues', '/metrics']) await textAt(url + path);
    assert.deepEqual(resultOf(run(cwd, bin, ...SIMULATE, '--server', url, '--content', 'main')), expected);
  } finally {
    service.kill();
    await ended;
  }
  assert.equal(service.exitCode, 0);
  console.log(`Installed from ${name}: simulate, serve and the dashboard work.`);
}

/** The files as they are now, committed or not, so that both installs hold the same code. */
function snapshotRepository(): string {
  const repository = join(scratch, 'source.git');
  const git = (...args: string[]): string =>
    run('.', 'git', '--git-dir', repository, '--work-tree', '.', ...args);
  run('.', 'git', 'init', '--quiet', '--bare', '--initial-branch=main', repository);
  git('add', '--all');
  git(
    '-c',
    'user.name=check',
    '-c',
    'user.email=',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '--quiet',
    '--message',
    'Snapshot',
  );
  return `git+${pathToFileURL(repository).href}`;
}

run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch);
const [tarball = ''] = readdirSync(scratch);
const expected = resultOf(run('.', process.execPath, 'dist/quintain.js', ...SIMULATE));
await checkInstall('a tarball', join(scratch, tarball), expected);
await checkInstall('a git URL', snapshotRepository(), expected);
