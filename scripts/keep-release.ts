// Has a release make an embedded database, a backup and a Postgres dump, for test/operations/releases.test.ts.
// Usage: tsx scripts/keep-release.ts BUILT_CHECKOUT NAME
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { brotliCompressSync, constants } from 'node:zlib';
import { SERVER_ENVIRONMENT, startPostgres } from './private-servers';

const [checkout, name] = process.argv.slice(2);
if (!checkout || !name) throw new Error('Give a built checkout of the release, and a name for its files.');
const command = resolve(checkout, 'dist/quintain.js');
const kept = join('test/operations/releases', name);
const scratch = mkdtempSync(join(tmpdir(), 'quintain-release-'));
const env = { QUINTAIN_DATA_DIR: join(scratch, 'data'), TMPDIR: scratch, PORT: '0' };

const HONE = 'supports.hone.modifiers.0.more';
const RUNS = '/v1/suites/nightly/runs';

/** Twenty jabs of 50 in ten seconds: the monk deals 100 DPS, and the abbot `hone` more. */
const packWith = (hone: string): string => `# The dojo.
skills:
  jab: { form: strike, tags: [attack], time: 0.5s, damage: { physical: 50 } }
supports:
  hone: { modifiers: [{ stat: damage, more: ${hone} }] }
monsters:
  straw: { archetype: dummy }
encounters:
  yard: { labels: [boss], duration: 10s, waves: [{ monsters: [{ monster: straw, at: [1, 0] }] }] }
  vigil: { extends: yard, duration: 10min }
builds:
  monk: { skills: [{ skill: jab }] }
  abbot: { labels: [melee], skills: [{ skill: jab, supports: [hone] }] }
suites:
  nightly:
    encounters: [yard]
    baseline: released
    schedule: { cron: 30 3 29 2 *, timezone: Asia/Kathmandu }
    assert: [{ metric: dps, atLeast: 90 }]
`;

const YARD = { encounters: ['yard'], iterations: 250 };
const WORK: Record<string, [path: string, request: object]> = {
  simulation: ['/v1/simulations', { build: 'abbot', encounter: 'yard', iterations: 100 }],
  sweep: ['/v1/sweeps', { ...YARD, builds: ['abbot'], axes: [{ path: HONE, values: ['10%', '50%'] }] }],
  compare: ['/v1/comparisons', { ...YARD, before: 'released', after: 'main' }],
  solve: [
    '/v1/solves',
    {
      build: 'abbot',
      encounter: 'yard',
      knob: HONE,
      between: ['0%', '100%'],
      target: { metric: 'dps', value: 150 },
    },
  ],
  audit: ['/v1/audits', YARD],
  suite: [RUNS, {}],
};
const LONG_SWEEP = {
  builds: ['abbot'],
  encounters: ['vigil'],
  axes: [{ path: HONE, from: '1%', to: '12%', step: '1%' }],
  iterations: 1_000,
};

/** The few fields that this script reads, of any answer. */
interface Answer {
  id: string;
  key: string;
  url: string;
  version: string;
  progress: number;
}

function run(args: string[], more = {}): Answer {
  const output = execFileSync(process.execPath, [command, ...args, '--json'], { env: { ...env, ...more } });
  return JSON.parse(output.toString()) as Answer;
}

async function start(args: string[], more = {}): Promise<{ url: string; kill(): Promise<unknown> }> {
  const child = spawn(process.execPath, [command, ...args, '--json'], { env: { ...env, ...more } });
  let output = '';
  child.stdout.on('data', (text: Buffer) => (output += text.toString()));
  while (!output.endsWith('}\n')) await once(child.stdout, 'data');
  const { url } = JSON.parse(output) as Answer;
  process.once('exit', () => child.kill('SIGKILL'));
  const kill = (): Promise<unknown> => {
    child.kill('SIGKILL');
    return once(child, 'close');
  };
  return { url, kill };
}

function keep(file: string, bytes: Buffer | string): void {
  const params = { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
  writeFileSync(join(kept, `${file}.br`), brotliCompressSync(bytes, { params }));
}

const { key } = run(['keys', 'create', 'studio', '--scope', 'admin']);
const revoked = run(['keys', 'create', 'old', '--scope', 'read']);
run(['keys', 'revoke', revoked.id]);
const service = await start(['serve', '--threads', '1']);

async function ask(method: string, path: string, body?: object): Promise<string> {
  const headers = { authorization: `Bearer ${key}`, ...(body && { 'content-type': 'application/json' }) };
  const response = await fetch(service.url + path, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response.text();
}
const get = async (path: string): Promise<Answer> => JSON.parse(await ask('GET', path)) as Answer;
const post = async (path: string, body: object): Promise<Answer> =>
  JSON.parse(await ask('POST', path, body)) as Answer;
const submit = async (path: string, request: object): Promise<string> =>
  `${path}/${(await post(path, request)).id}`;

async function complete(path: string, request: object): Promise<string> {
  const location = await submit(path, request);
  await ask('GET', `${location}/events`);
  return location;
}

const starter = (await get('/v1/refs/main')).version;
await post('/v1/content?ref=main', { files: { 'dojo.yaml': packWith('20%') }, message: 'First' });
const accepted = await complete(RUNS, {});
await post(`${accepted}/accept`, { by: 'design', message: 'Launch' });
await post('/v1/content?ref=main', { files: { 'dojo.yaml': packWith('30%') }, message: 'Sharper' });
const finished: Record<string, string> = {};
for (const [kind, work] of Object.entries(WORK)) finished[kind] = await complete(...work);
while (!(await ask('GET', '/v1/schedules')).includes('nightly')) await sleep(100);

const paths = [
  ...Object.values(finished),
  accepted,
  `${finished.sweep}/cells`,
  '/v1/work?status=done',
  '/v1/content',
  '/v1/content/released/files',
  '/v1/refs',
  '/v1/refs/main/moves',
  '/v1/refs/released/moves',
  '/v1/suites/nightly/acceptances',
  '/v1/schedules',
  '/v1/history?ref=main',
];
const answers: Record<string, Answer> = {};
for (const path of paths) answers[path] = await get(path);

const halfDone = await submit('/v1/sweeps', LONG_SWEEP);
while ((await get(halfDone)).progress === 0) await sleep(10);
await ask('PUT', '/queues/api/queues/pause');
const queued: Record<string, string> = {};
for (const [kind, work] of Object.entries(WORK)) queued[kind] = await submit(...work);

rmSync(kept, { recursive: true, force: true });
mkdirSync(kept, { recursive: true });
const backup = join(kept, 'backup.gz');
run(['backup', backup]);
await service.kill();
const facts = { key, revokedKey: revoked.key, starter, finished, queued, halfDone, answers };
keep('facts.json', JSON.stringify(facts));

// Nothing opens Postgres's two template databases, which are most of the folder.
const templates = ['--exclude=base/1/*', '--exclude=base/4/*'];
const tar = ['-c', '--owner=0', '--group=0', ...templates, '-C', env.QUINTAIN_DATA_DIR, 'postgres'];
keep('embedded.tar', execFileSync('tar', tar, { maxBuffer: Infinity }));

const postgres = await startPostgres();
try {
  run(['restore', backup], { DATABASE_URL: postgres.url });
  // It makes the queue's tables.
  await (await start(['api'], { DATABASE_URL: postgres.url })).kill();
  const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', postgres.url], {
    env: SERVER_ENVIRONMENT,
    maxBuffer: Infinity,
  });
  // Lines that only psql reads.
  keep('postgres.sql', dump.toString().replaceAll(/^\\(un)?restrict .*$/gm, ''));
} finally {
  await postgres.destroy();
  rmSync(scratch, { recursive: true });
}
