// One process runs a data folder at a time. The proof is the system's own lock on files in the folder: it holds
// across containers, no copy of the folder has it, and it ends with its process, however that ends.
import { openSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { claimPath, folderIdOf, inUse, latestClaim, tryClaim } from './claims';
import { runningSocket } from './socket';
import { mayBeRunning } from './unlocked-holder';

export const clusterIn = (folder: string): string => join(folder, 'postgres');

async function refuse(folder: string): Promise<never> {
  const { holder } = await latestClaim(folder);
  throw inUse(folder, holder, 'Stop that process, or choose another folder with --data-dir.');
}

/** Node closes the file when this thread ends, and that frees it. */
async function lockFile(folder: string, path: string, flags: 'a' | 'r+'): Promise<void> {
  const descriptor = openSync(path, flags, 0o600);
  const isOurs = await import('fs-native-extensions')
    .then(({ tryLock }) => tryLock(descriptor))
    .catch((cause: Error) => {
      throw new Error(
        `Cannot lock the data folder ${folder}: ${cause.message.split('\n')[0]}. The embedded database needs ` +
          'a local disk, on Windows, macOS or a Linux with glibc. Otherwise, set DATABASE_URL.',
        { cause },
      );
    });
  if (!isOurs) await refuse(folder);
}

/** Comes before anything in the folder is changed. */
export async function lockFolder(folder: string): Promise<void> {
  await lockFile(folder, join(folder, 'lock'), 'a');
  if (await runningSocket(folder)) await refuse(folder);
}

/** Anyone may delete a file named `lock`, but Postgres needs this one. On Windows, a lock would hide it from Postgres. */
export async function lockCluster(folder: string): Promise<void> {
  if (process.platform !== 'win32') await lockFile(folder, join(clusterIn(folder), 'PG_VERSION'), 'r+');
}

/** Tells other processes who holds the folder and where it listens. Release 0.1 heeds this alone. */
export async function claimFolder(folder: string, socket: string): Promise<void> {
  const since = new Date().toISOString();
  const self = { pid: process.pid, host: hostname(), since, socket, folderId: await folderIdOf(folder) };
  for (;;) {
    const { number, holder } = await latestClaim(folder);
    if (holder && holder.folderId === undefined && (await mayBeRunning(holder, clusterIn(folder)))) {
      const advice =
        'That is an earlier release, so stop it first. ' +
        `If it has ended, or this folder is a copy, delete ${claimPath(folder, number)}.`;
      throw inUse(folder, holder, advice);
    }
    if (await tryClaim(folder, number + 1, self)) return;
  }
}
