import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { holderSocket } from './folder-lock';
import type { PostgresThreadData } from './postgres.thread';

export interface EmbeddedPostgres {
  readonly url: string;
  close(): Promise<void>;
}

/** The name that Postgres's clients look for in a socket's folder. */
const SOCKET_NAME = '/.s.PGSQL.5432';

function urlOf(socketPath: string): string {
  const host = encodeURIComponent(socketPath.slice(0, -SOCKET_NAME.length));
  return `postgresql://postgres@${host}:5432/postgres?sslmode=disable`;
}

/** The address of the database that some process is running on this folder now, if one is. */
export async function embeddedUrlOf(dataDir: string): Promise<string | undefined> {
  const socketPath = await holderSocket(dataDir);
  return socketPath && urlOf(socketPath);
}

/** Starts PGlite on a thread of its own, behind a socket that only this user can reach. */
export async function startEmbeddedPostgres(dataDir: string): Promise<EmbeddedPostgres> {
  const privateFolder = await mkdtemp(join(tmpdir(), 'quintain-'));
  const removeFolder = (): Promise<void> => rm(privateFolder, { recursive: true, force: true });
  const host = process.platform === 'win32' ? `//./pipe/${basename(privateFolder)}` : privateFolder;

  const workerData: PostgresThreadData = { dataDir: resolve(dataDir), socketPath: host + SOCKET_NAME };
  const thread = new Worker(createRequire(import.meta.url).resolve('#dist/postgres.thread.js'), {
    workerData,
  });
  const exited = new Promise((settle) => thread.once('exit', settle));
  try {
    await once(thread, 'message');
  } catch (error) {
    await removeFolder();
    throw error;
  }

  return {
    url: urlOf(workerData.socketPath),
    async close() {
      thread.postMessage('close');
      await exited;
      await removeFolder();
    },
  };
}
