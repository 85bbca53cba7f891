import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { openCluster } from './cluster';
import { DiskGuard, hasRoom, refuseFullDisk } from './disk-guard';
import { claimFolder, clusterIn, lockCluster, lockFolder } from './folder-lock';
import { SharedSession } from './shared-session';
import { listen } from './socket';
import { Upkeep } from './upkeep';

const UPKEEP_INTERVAL_MILLISECONDS = 60_000;

const dataDir = workerData as string;
const cluster = clusterIn(dataDir);
const parent = parentPort!;

async function openSession(socketPath: string): Promise<SharedSession> {
  await claimFolder(dataDir, socketPath);
  if (isNew) {
    const maker = createRequire(import.meta.url).resolve('#dist/new-cluster.thread.js');
    await once(new Worker(maker, { workerData: cluster }), 'exit');
    await lockCluster(dataDir);
  }
  const database = await openCluster(cluster);
  return new SharedSession(database, new DiskGuard(database, dataDir));
}

function serve(client: Socket): void {
  // A client that vanishes is rolled back, and concerns nobody else.
  client.on('error', () => {});
  opening
    .then(
      (session) => session.serve(client),
      () => void client.destroy(),
    )
    .catch((error: unknown) => {
      if (error !== client.errored) throw error;
    });
}

await mkdir(dataDir, { recursive: true, mode: 0o700 });
refuseFullDisk(dataDir);
await lockFolder(dataDir);
const isNew = !existsSync(cluster);
if (!isNew) await lockCluster(dataDir);

const listener = await listen(dataDir, serve);
const opening = openSession(listener.path);
const session = await opening.catch(async (error: unknown) => {
  await listener.close();
  throw error;
});

const upkeep = new Upkeep(session);
const upkeepTimer = setInterval(() => {
  if (hasRoom(dataDir)) void upkeep.run();
}, UPKEEP_INTERVAL_MILLISECONDS);

parent.postMessage(listener.path);
await once(parent, 'message');
clearInterval(upkeepTimer);
await session.exclusively(async (database) => {
  await database.close();
  await listener.close();
  // Ends this thread alone, and within the turn, so that no client reaches the closed database.
  process.exit(0);
});
