import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { forge, FORGE, GLOW, matchup, MORE, sweepFile } from './fixture';
import { folderWith, launch, quintain, quintainJson } from './quintain';

const PATIENTLY = { timeout: 100_000, interval: 100 };
const dataDir = mkdtempSync(join(tmpdir(), 'quintain-'));
let service;
let url;

const get = async (path) => (await fetch(`${url}/v1/${path}`)).json();

beforeAll(async () => {
  const env = { ...process.env, DATABASE_URL: '', REDIS_URL: '', HOST: '' };
  service = launch(['start', '--port', 0, '--data-dir', dataDir, '--threads', 1], { env });
  await vi.waitUntil(
    () => service.output.stdout.includes('Ctrl-C') || service.child.exitCode !== null,
    PATIENTLY,
  );
  url = /http:\/\/127\.0\.0\.1:\d+/.exec(service.output.stdout)?.[0];
  if (!url) throw new Error(service.output.stderr);
});

afterAll(async () => {
  service.child.kill();
  await service.ended;
  rmSync(dataDir, { recursive: true });
});

test('start leaves a simulation and a sweep of the starter pack on the service', async () => {
  expect(service.output.stdout).toMatch(/cleaver against training_post[^]* DPS ± [^]* cells by DPS/);
  expect((await get('simulations?ref=main')).items).toMatchObject([{ status: 'done' }]);
  expect((await get('sweeps?ref=main')).items).toMatchObject([{ status: 'done' }]);
});

const QUESTIONS = {
  check: () => ['--content', forge({ 'odd.yaml': 'weather: fair' })],
  simulate: () => [...matchup('gambler'), '--iterations', 600, '--set', 'skills.dice.time=0.5s'],
  explain: () => ['--content', forge(GLOW), '--build', 'smith', '--skill', 'hammer', '--with', 'glow=2'],
  replay: () => [...matchup('gambler'), '--iteration', 40, '--seed', 3],
  sweep: () => {
    const axes = [{ path: 'items.apron.modifiers.0.increased', from: '0%', to: '600%', step: '1%' }];
    return [sweepFile({ builds: ['gambler'], axes, iterations: 3 }), '--content', forge(), '--no-cache'];
  },
  compare: () => ['--before', forge(), '--set', 'skills.dice.critChance=40%', '--no-cache'],
  solve: () => [...matchup(), '--knob', MORE, '--between', '0%,100%', '--target', 'dps=210', '--no-cache'],
  optimize: () => [...matchup(), '--fights', 2000, '--no-cache'],
  weights: () => [...matchup(), '--precision', '50%', '--no-cache'],
  audit: () => [...matchup(), '--no-cache'],
};

test.each(Object.keys(QUESTIONS))('%s answers the same on a service', async (name) => {
  const args = [name, ...QUESTIONS[name]()];
  const [local, remote] = await Promise.all([quintainJson(...args), quintainJson(...args, '--server', url)]);
  expect({ ...remote.json, timing: null }).toEqual({ ...local.json, timing: null });
  expect([local.status, remote.status]).toEqual([0, 0]);
});

test('--content may name a ref on the service', async () => {
  const headers = { 'content-type': 'application/json' };
  await fetch(`${url}/v1/content?ref=team/forge`, { method: 'POST', headers, body: JSON.stringify(FORGE) });
  const { json } = await quintainJson(
    'simulate',
    ...matchup('smith', 'team/forge'),
    '--iterations',
    2,
    '--server',
    url,
  );
  expect(json.dps.mean).toBeCloseTo(180);
});

test.each([
  ['a pack', () => matchup('smith', 'nowhere'), 'no ref or version'],
  ['a build', () => matchup('smit'), 'smith'],
])('%s that is not there is bad input', async (_, args, cause) => {
  const ran = await quintain('simulate', ...args(), '--server', url);
  expect(ran).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test('Ctrl-C cancels the work on the service', async () => {
  const long = ['--iterations', 5e6, '--set', 'encounters.shift.duration=60min', '--no-provenance'];
  const { child, ended } = launch(['simulate', ...matchup('gambler'), ...long, '--server', url, '--json']);
  const { id } = await vi.waitUntil(
    async () => (await get('simulations?status=running')).items[0],
    PATIENTLY,
  );
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ status: 130, stdout: '' });
  expect((await get(`simulations/${id}`)).status).toBe('canceled');
});

test('the key goes as a bearer token, and a server that is wrong or gone is exit 4', async () => {
  const tokens = [];
  const stranger = createServer((request, response) => {
    tokens.push(request.headers.authorization);
    response.writeHead(404, { connection: 'close' }).end('<h1>Not here</h1>');
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void stranger.close());
  await once(stranger, 'listening');
  const args = ['check', '--server', `http://127.0.0.1:${stranger.address().port}`];
  const env = { ...process.env, QUINTAIN_API_KEY: 'from-env' };

  expect(await launch(args, { env }).ended).toMatchObject({
    status: 4,
    stderr: expect.stringContaining('404'),
  });
  await launch([...args, '--key', 'given'], { env }).ended;
  expect(tokens).toEqual(['Bearer from-env', 'Bearer given']);

  await once(stranger.close(), 'close');
  expect(await quintainJson(...args)).toMatchObject({
    status: 4,
    json: { error: expect.stringContaining('Cannot reach') },
  });
});

test('a request past the rate limit is sent again', async () => {
  const env = {
    ...process.env,
    DATABASE_URL: '',
    REDIS_URL: '',
    HOST: '',
    QUINTAIN_REQUESTS_PER_SECOND: '1',
  };
  const limited = launch(['serve', '--port', 0, '--data-dir', folderWith({}), '--threads', 1], { env });
  onTestFinished(async () => {
    limited.child.kill();
    await limited.ended;
  });
  const [address] = await vi.waitUntil(
    () => /http:\/\/127\.0\.0\.1:\d+/.exec(limited.output.stdout),
    PATIENTLY,
  );
  // Five requests fill the window, and a simulation takes several: of three at once, one must wait.
  const args = ['simulate', ...matchup(), '--iterations', 2, '--server', address];
  const runs = await Promise.all([1, 2, 3].map((seed) => quintainJson(...args, '--seed', seed)));
  expect(runs.map(({ json }) => json.dps.mean)).toEqual(Array(3).fill(expect.closeTo(180)));
  expect(runs.map(({ stderr }) => stderr).join()).toMatch(/429.*Waiting to try again/);
});
