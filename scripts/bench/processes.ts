import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { startEmbeddedPostgres } from '../../libs/store/src/embedded/embedded-postgres';
import { freePort } from '../private-servers';

export const BIN = 'dist/quintain.js';
const PROBE = new URL('usage-probe.mjs', import.meta.url).href;
const START_MILLISECONDS = 60_000;

export interface Usage {
  readonly wallSeconds: number;
  readonly cpuSeconds: number;
  readonly peakMegabytes: number;
}

type Argument = string | number;

function launch(args: readonly Argument[]): {
  child: ChildProcess;
  ended: Promise<Usage & { stdout: string }>;
} {
  // A benchmark must not fill the database that the shell happens to name.
  const env = { ...process.env, DATABASE_URL: undefined, REDIS_URL: undefined, HOST: undefined };
  const started = performance.now();
  const child = spawn(process.execPath, ['--import', PROBE, BIN, ...args.map(String)], {
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    env,
  });
  const outputs = Promise.all(child.stdio.slice(1).map((stream) => text(stream as Readable)));
  const ended = once(child, 'close').then(async ([status]) => {
    const wallSeconds = (performance.now() - started) / 1000;
    const [stdout = '', stderr, report = ''] = await outputs;
    if (status !== 0) throw new Error(`quintain ${args.join(' ')} exited ${status}: ${stderr || stdout}`);
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(report) as NodeJS.ResourceUsage;
    return {
      stdout,
      wallSeconds,
      cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
      peakMegabytes: maxRSS / 1024,
    };
  });
  return { child, ended };
}

/** Runs the built command with `--json`. The usage is the whole process's, start-up included. */
export async function quintain<Answer>(...args: Argument[]): Promise<Usage & { answer: Answer }> {
  const { stdout, ...usage } = await launch([...args, '--json']).ended;
  return { ...usage, answer: JSON.parse(stdout) as Answer };
}

async function untilReady(url: string, child: ChildProcess): Promise<void> {
  const deadline = performance.now() + START_MILLISECONDS;
  while (!(await fetch(`${url}/ready`).catch(() => undefined))?.ok) {
    if (child.exitCode !== null || performance.now() > deadline)
      throw new Error('The service did not start.');
    await sleep(100);
  }
}

/** Does the work against a new embedded service on all cores, and gives that process's usage too. */
export async function withService<Value>(
  dataDir: string,
  work: (url: string) => Promise<Value>,
): Promise<{ value: Value; service: Usage }> {
  // Making a cluster briefly takes more memory than the service does, and would hide its figure.
  await (await startEmbeddedPostgres(dataDir)).close();
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const { child, ended } = launch(['serve', '--port', port, '--data-dir', dataDir]);
  const worked = untilReady(url, child)
    .then(() => work(url))
    .finally(() => child.kill());
  const [value, service] = await Promise.all([worked, ended]);
  return { value, service };
}

/** Runs a script of this folder that loads the libraries from source, and gives the JSON that it prints. */
export async function trialsIn<Trials>(script: string, args: readonly string[]): Promise<Trials> {
  const path = fileURLToPath(new URL(script, import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [...process.execArgv, path, ...args]);
  return JSON.parse(stdout) as Trials;
}
