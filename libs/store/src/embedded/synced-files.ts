import fs from 'node:fs';
import { open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { NodeFS } from '@electric-sql/pglite/nodefs';

interface OpenFile {
  /** Node's own descriptor. */
  readonly nfd: number;
}

/** The part of Emscripten's driver for Node's files that its types leave out. */
interface Driver {
  readonly stream_ops: { fsync?: (file: OpenFile) => number };
  /** Turns Node's errors into those of a system call. */
  tryFSOperation(operation: () => void): void;
}

/** Windows cannot sync a folder, and journals its changes instead. */
const SYNCS_FOLDERS = process.platform !== 'win32';

/** PGlite's files on disk. As it ships, they answer Postgres's `fsync` by doing nothing. */
export class SyncedFiles extends NodeFS {
  override init(...[database, options]: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const addSync = ({ NODEFS }: { NODEFS: unknown }): void => {
      const driver = NODEFS as Driver;
      driver.stream_ops.fsync = ({ nfd }) => {
        driver.tryFSOperation(() => {
          if (SYNCS_FOLDERS || fs.fstatSync(nfd).isFile()) fs.fsyncSync(nfd);
        });
        return 0;
      };
    };
    return super.init(database, { ...options, preRun: [...(options.preRun ?? []), addSync] });
  }
}

async function sync(path: string, flags: 'r' | 'r+'): Promise<void> {
  const file = await open(path, flags);
  await file.sync().finally(() => file.close());
}

/** Puts the names in a folder on the disk. */
export async function syncFolder(folder: string): Promise<void> {
  if (SYNCS_FOLDERS) await sync(folder, 'r');
}

/** Puts a folder on the disk, with all that it holds. */
export async function syncTree(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    await (entry.isDirectory() ? syncTree(path) : sync(path, 'r+'));
  }
  await syncFolder(folder);
}
