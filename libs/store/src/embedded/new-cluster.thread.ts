// Makes a cluster. That takes several instances of Postgres, whose memory is freed only when their thread ends.
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { workerData } from 'node:worker_threads';
import { openCluster } from './cluster';
import { syncFolder, syncTree } from './synced-files';

const folder = workerData as string;
// It gets its name only when it is whole, so an interrupted first start leaves nothing broken.
const draft = `${folder}.new`;

await rm(draft, { recursive: true, force: true });
await (await openCluster(draft)).close();
await syncTree(draft);
await rename(draft, folder);
await syncFolder(dirname(folder));
await syncFolder(dirname(dirname(folder)));
