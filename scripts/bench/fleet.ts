import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import pg from 'pg';
import { startPostgres, startRedis, type PrivateServer } from '../private-servers';
import { Api } from './api';
import { BIN } from './processes';
import { DUEL } from './workloads';

export const DUEL_REQUEST = { build: DUEL.build, encounter: DUEL.encounter, provenance: false };

/** A production set-up on loopback: a new Postgres with its default durability, a new Redis, and an API. */
export class Fleet extends Api {
  private readonly servers: PrivateServer[] = [];
  private readonly processes: ChildProcess[] = [];
  private readonly env: NodeJS.ProcessEnv = { PORT: '0', LOG_LEVEL: 'warn' };
  private database?: pg.Client;

  /** Does the work with the duel's pack as `main` and no worker yet, and then removes everything. */
  static async with<Value>(work: (fleet: Fleet) => Promise<Value>): Promise<Value> {
    const fleet = new Fleet();
    try {
      await fleet.open();
      return await work(fleet);
    } finally {
      await fleet.close();
    }
  }

  async addWorker(threads: number, bin = BIN): Promise<void> {
    await this.start(bin, 'worker', '--threads', String(threads));
  }

  async sql<Row extends object>(text: string, ...values: unknown[]): Promise<Row[]> {
    return (await this.database!.query<Row>(text, values)).rows;
  }

  private async open(): Promise<void> {
    for (const [variable, start] of Object.entries({ DATABASE_URL: startPostgres, REDIS_URL: startRedis })) {
      const server = await start();
      this.servers.push(server);
      this.env[variable] = server.url;
    }
    this.database = new pg.Client(this.env.DATABASE_URL);
    await this.database.connect();
    [this.url = ''] = /http:\S+/.exec(await this.start(BIN, 'api')) ?? [];
    await this.json('/v1/content?ref=main', { files: { 'duel.yaml': readFileSync(DUEL.content, 'utf8') } });
  }

  /** Gives the line with which the process says that it is ready. */
  private async start(...args: string[]): Promise<string> {
    const child = spawn(process.execPath, args, { env: this.env, stdio: ['ignore', 'pipe', 'inherit'] });
    this.processes.push(child);
    for await (const line of createInterface(child.stdout)) return line;
    throw new Error(`${args.join(' ')} did not start.`);
  }

  private async close(): Promise<void> {
    await Promise.all(
      this.processes.filter((child) => child.kill('SIGKILL')).map((child) => once(child, 'exit')),
    );
    await this.database?.end();
    await Promise.all(this.servers.map((server) => server.destroy()));
  }
}

export async function secondsTaken(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? NaN;
}
