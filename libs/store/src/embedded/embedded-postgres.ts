import { once } from 'node:events';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { runningSocket, SOCKET_NAME } from './socket';

export interface EmbeddedPostgres {
  readonly url: string;
  close(): Promise<void>;
}

function urlOf(socketPath: string): string {
  const host = encodeURIComponent(socketPath.slice(0, -SOCKET_NAME.length));
  return `postgresql://postgres@${host}:5432/postgres?sslmode=disable`;
}

/** The address of the database that some process is running on this folder now, if it can be reached. */
export async function embeddedUrlOf(dataDir: string): Promise<string | undefined> {
  const socketPath = await runningSocket(resolve(dataDir));
  return socketPath && urlOf(socketPath);
}

/** Starts PGlite on a thread of its own. Throws if another process may be running the folder. */
export async function startEmbeddedPostgres(dataDir: string): Promise<EmbeddedPostgres> {
  const thread = new Worker(createRequire(import.meta.url).resolve('#dist/postgres.thread.js'), {
    workerData: resolve(dataDir),
  });
  const exited = new Promise((settle) => thread.once('exit', settle));
  const [socketPath] = (await once(thread, 'message').catch(async (error: unknown) => {
    await exited;
    throw error;
  })) as [string];

  return {
    url: urlOf(socketPath),
    async close() {
      thread.postMessage('close');
      await exited;
    },
  };
}
