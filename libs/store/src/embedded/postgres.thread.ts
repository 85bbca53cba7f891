import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { openCluster } from './cluster';
import { lockFolder } from './folder-lock';
import { SharedSession } from './shared-session';
import { Upkeep } from './upkeep';

export interface PostgresThreadData {
  readonly dataDir: string;
  readonly socketPath: string;
}

const UPKEEP_INTERVAL_MILLISECONDS = 60_000;

const { dataDir, socketPath } = workerData as PostgresThreadData;
const parent = parentPort!;

const server = createServer((probe) => probe.destroy());
await once(server.listen(socketPath), 'listening');
await mkdir(dataDir, { recursive: true, mode: 0o700 });
await lockFolder(dataDir, socketPath);

const cluster = join(dataDir, 'postgres');
if (!existsSync(cluster)) {
  const maker = createRequire(import.meta.url).resolve('#dist/new-cluster.thread.js');
  await once(new Worker(maker, { workerData: cluster }), 'exit');
}

const session = new SharedSession(await openCluster(cluster));
server.removeAllListeners('connection').on('connection', (socket) => {
  // A client that vanishes is rolled back, and concerns nobody else.
  session.serve(socket.on('error', () => {})).catch((error: unknown) => {
    if (error !== socket.errored) throw error;
  });
});

const upkeep = new Upkeep(session);
const upkeepTimer = setInterval(() => void upkeep.run(), UPKEEP_INTERVAL_MILLISECONDS);

parent.postMessage('ready');
await once(parent, 'message');
clearInterval(upkeepTimer);
await session.exclusively(async (database) => {
  await database.close();
  // Ends this thread alone, and within the turn, so that no client reaches the closed database.
  process.exit(0);
});
