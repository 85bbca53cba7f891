import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { startEmbeddedPostgres } from '@quintain/store';

const { version } = JSON.parse(readFileSync('node_modules/@electric-sql/pglite/package.json', 'utf8'));
const CACHE = 'node_modules/.cache/quintain';
const KEPT = join(CACHE, `empty-cluster-${version}`);

/** Making a cluster takes seconds, so it is done once. Gives the path of the copy in this data folder. */
export async function copyEmptyCluster(dataDir: string) {
  if (!existsSync(KEPT)) {
    await mkdir(CACHE, { recursive: true });
    const draft = await mkdtemp(join(CACHE, 'draft-'));
    await (await startEmbeddedPostgres(draft)).close();
    // Another test file may have been quicker.
    await rename(join(draft, 'postgres'), KEPT).catch((error) => {
      if (!existsSync(KEPT)) throw error;
    });
    await rm(draft, { recursive: true });
  }
  const cluster = join(dataDir, 'postgres');
  await cp(KEPT, cluster, { recursive: true });
  return cluster;
}
