// Real processes of the built command, on each set-up. Run `npm run build` first.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { embeddedUrlOf } from '@quintain/store';
import { Redis } from 'ioredis';
import pg from 'pg';
import { afterAll, beforeAll, describe, it } from 'vitest';
import { launch } from '../cli/quintain';
import { Client } from './client';
import { copyEmptyCluster } from './empty-cluster';

/** `real` is an API and a worker on Postgres and Redis. The others are `serve`; `postgres` has no Redis. */
export type SetUp = 'embedded' | 'real' | 'postgres';

const { TEST_DATABASE_URL, TEST_REDIS_URL, CI } = process.env;

export async function query(url: string, sql: string, values: unknown[] = []) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql, values)).rows;
  } finally {
    await client.end();
  }
}

/** A private data folder, or a private database and queue prefix, and the processes that run on it. */
export class Service extends Client {
  readonly name = `quintain_test_${randomUUID().replaceAll('-', '')}`;
  dataDir = '';
  databaseUrl = '';
  redisUrl = TEST_REDIS_URL;
  /** By role, the latest process of `start`. With `serve`, both are the same one. */
  api: Running;
  worker: Running;
  private readonly launched: ReturnType<typeof launch>[] = [];

  constructor(readonly setUp: SetUp) {
    super();
  }

  async create() {
    this.dataDir = mkdtempSync(join(tmpdir(), 'quintain-test-'));
    if (this.setUp === 'embedded') {
      await copyEmptyCluster(this.dataDir);
      return;
    }
    await query(TEST_DATABASE_URL, `CREATE DATABASE ${this.name}`);
    this.databaseUrl = Object.assign(new URL(TEST_DATABASE_URL), { pathname: `/${this.name}` }).href;
  }

  /** Starts any command with this set-up's environment. It is killed when the tests end. */
  launch(args: unknown[], env = {}) {
    const own = {
      DATABASE_URL: this.databaseUrl,
      REDIS_URL: this.setUp === 'real' ? this.redisUrl : '',
      QUINTAIN_DATA_DIR: this.dataDir,
      QUINTAIN_QUEUE_PREFIX: this.name,
      // A killed process leaves its socket behind.
      TMPDIR: this.dataDir,
      HOST: '',
      PORT: '0',
    };
    const started = launch(args, { env: { ...process.env, ...own, ...env } });
    this.launched.push(started);
    return started;
  }

  /** Starts `serve`, `api` or `worker`, and waits until it is ready. Requests then go to it, if it listens. */
  async run(args: unknown[], env = {}) {
    const started = this.launch([...args, '--json'], env);
    const url = await new Promise<string>((ready, fail) => {
      started.child.stdout.on('data', () => {
        const answer = started.output.stdout.endsWith('}\n') ? JSON.parse(started.output.stdout) : {};
        if ('url' in answer) ready(answer.url);
      });
      void started.ended.then(({ stdout, stderr }) =>
        fail(new Error(`It did not start: ${stdout}${stderr}`)),
      );
    });
    this.url = url || this.url;
    const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
      started.child.kill(signal);
      return started.ended;
    };
    return { ...started, url, stop };
  }

  async start(env = {}) {
    if (this.setUp === 'real') {
      [this.api, this.worker] = await Promise.all([this.run(['api'], env), this.startWorker(env)]);
    } else {
      this.api = this.worker = await this.run(['serve', '--threads', 1], env);
    }
  }

  startWorker(env = {}) {
    return this.run(['worker', '--threads', 1], env);
  }

  stop(signal?: NodeJS.Signals) {
    return Promise.all([...new Set([this.api, this.worker])].map((running) => running.stop(signal)));
  }

  /** On the embedded set-up, this works only while the service runs. */
  async sql(text: string, values: unknown[] = []) {
    return query(this.databaseUrl || (await embeddedUrlOf(this.dataDir)), text, values);
  }

  /** Deletes this service's keys alone, as if its Redis had restarted empty. */
  async emptyRedis() {
    const redis = new Redis(TEST_REDIS_URL);
    await redis.eval(
      `for _, key in ipairs(redis.call('keys', ARGV[1])) do redis.call('del', key) end`,
      0,
      `${this.name}:*`,
    );
    redis.disconnect();
  }

  async killAll() {
    for (const { child } of this.launched) child.kill('SIGKILL');
    await Promise.all(this.launched.map(({ ended }) => ended));
  }

  async destroy() {
    await this.killAll();
    rmSync(this.dataDir, { recursive: true, force: true });
    if (this.databaseUrl) await query(TEST_DATABASE_URL, `DROP DATABASE ${this.name} WITH (FORCE)`);
    if (this.setUp === 'real') await this.emptyRedis();
  }
}

type Running = Awaited<ReturnType<Service['run']>>;

/** Defines the same tests on each set-up. The service is running for them, unless `start` is false. */
export function describeService(
  title: string,
  define: (service: Service) => void,
  { setUps = ['embedded', 'real'] as SetUp[], start = true, env = {} } = {},
) {
  for (const setUp of setUps) {
    const name = `${title} (${setUp})`;
    if (setUp !== 'embedded' && !(TEST_DATABASE_URL && TEST_REDIS_URL)) {
      it.runIf(CI === 'true')(name, () => {
        throw new Error('CI needs TEST_DATABASE_URL and TEST_REDIS_URL.');
      });
      continue;
    }
    describe(name, () => {
      const service = new Service(setUp);
      beforeAll(async () => {
        await service.create();
        if (start) await service.start(env);
      });
      afterAll(() => service.destroy());
      define(service);
    });
  }
}
