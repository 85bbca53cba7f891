// Runs the three development loops on a copy of the checkout, edits the source, and waits to see each edit.
import assert from 'node:assert/strict';
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from './chromium';
import { freePort, startPostgres } from './private-servers';

const PATIENCE_MILLISECONDS = 600_000;

const cwd = mkdtempSync(join(tmpdir(), 'quintain-dev-'));
const tracked = execFileSync('git', ['ls-files', '-co', '--exclude-standard']).toString().split('\n');
for (const path of [...tracked.filter(existsSync), 'libs/store/src/generated']) {
  cpSync(path, join(cwd, path), { recursive: true });
}
symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'));

const [postgres, port, pagePort] = await Promise.all([startPostgres('fsync=off'), freePort(), freePort()]);
const env = { PATH: process.env.PATH, DATABASE_URL: postgres.url, PORT: String(port), LOG_LEVEL: 'warn' };
const children: ChildProcess[] = [];
let output = '';

function start(...command: string[]): void {
  const child = spawn('npm', ['exec', '--offline', '--', ...command], { cwd, env, detached: true });
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text: Buffer) => (output += String(text)));
  children.push(child);
}

async function until(what: string, holds: () => boolean): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MILLISECONDS; !holds(); await sleep(200)) {
    assert.ok(Date.now() < deadline, `Never saw ${what}:\n${output}`);
  }
}

const bothStarted = (): boolean => output.includes('is listening') && output.includes('is taking jobs');

async function checkServices(): Promise<void> {
  for (const app of ['api', 'worker']) start('nest', 'start', app, '--watch');
  await until('both start', bothStarted);
  output = '';
  appendFileSync(join(cwd, 'libs/platform/src/platform.ts'), `console.log('Edited: ' + process.argv[2]);\n`);
  await until(
    'both restart',
    () => /Edited: api/.test(output) && /Edited: worker/.test(output) && bothStarted(),
  );

  const simulate = 'simulate --build cleaver --encounter training_post --iterations 10 --server'.split(' ');
  const args = ['dist/quintain.js', ...simulate, `http://127.0.0.1:${port}`];
  execFileSync(process.execPath, args, { cwd, timeout: PATIENCE_MILLISECONDS });
}

async function checkDashboard(): Promise<void> {
  start('npm', 'run', 'dev:dashboard', '--', '--port', String(pagePort), '--strictPort');
  await until('the dashboard start', () => output.includes('Local'));
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    const answered = page.waitForResponse((response) => response.url().includes('/v1/') && response.ok());
    await Promise.all([page.goto(`http://127.0.0.1:${pagePort}/`), answered]);
    appendFileSync(join(cwd, 'apps/dashboard/src/main.tsx'), `document.body.append('Edited script');\n`);
    await page.getByText('Edited script').waitFor();
    const [sheet] = tracked.filter((path) => path.startsWith('apps/dashboard/') && path.endsWith('.css'));
    appendFileSync(join(cwd, sheet!), 'body { order: 7; }\n');
    await page.waitForFunction(`getComputedStyle(document.body).order === '7'`);
  } finally {
    await browser.close();
  }
}

try {
  await checkServices();
  await checkDashboard();
  console.log('The API, the worker and the dashboard each follow an edit.');
} finally {
  const running = children.filter(({ exitCode }) => exitCode === null);
  for (const { pid } of running) process.kill(-pid!, 'SIGKILL');
  await Promise.all(running.map((child) => once(child, 'close')));
  await postgres.destroy();
  rmSync(cwd, { recursive: true });
}
