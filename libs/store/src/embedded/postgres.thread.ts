import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { lockFolder } from './folder-lock';
import { SharedSession } from './shared-session';
import { Upkeep } from './upkeep';

export interface PostgresThreadData {
  readonly dataDir: string;
  readonly socketPath: string;
}

const UPKEEP_INTERVAL_MILLISECONDS = 60_000;

/** A new cluster gets its name only when it is whole, so an interrupted first start leaves nothing broken. */
async function openCluster(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) {
    const draft = `${folder}.new`;
    await rm(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    await rename(draft, folder);
  }
  const database = await PGlite.create(folder);
  await database.exec(`SET TIME ZONE 'UTC'`);
  return database;
}

const { dataDir, socketPath } = workerData as PostgresThreadData;
const parent = parentPort!;

const server = createServer((probe) => probe.destroy());
await once(server.listen(socketPath), 'listening');
await mkdir(dataDir, { recursive: true, mode: 0o700 });
await lockFolder(dataDir, socketPath);

const session = new SharedSession(await openCluster(join(dataDir, 'postgres')));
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
