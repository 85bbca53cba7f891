import { PGlite } from '@electric-sql/pglite';
import { SyncedFiles } from './synced-files';

const SETTINGS = {
  fsync: 'on',
  // Postgres would choose `fdatasync`, which Emscripten drops before it reaches the files' driver.
  wal_sync_method: 'fsync',
  // The system's own cache holds the files too, and gives its memory back when that is needed.
  shared_buffers: '32MB',
  // Bounds the log's room on disk, and how much of it a start after a crash must replay.
  max_wal_size: '256MB',
  TimeZone: 'UTC',
};

/** Runs Postgres on a folder, which is first filled if it is empty. A commit is on the disk when it is answered. */
export function openCluster(folder: string): Promise<PGlite> {
  const settings = Object.entries(SETTINGS).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
  return PGlite.create({
    fs: new SyncedFiles(folder),
    // Of two values for a setting, the later holds.
    startParams: [...PGlite.defaultStartParams, ...settings],
    initDbStartParams: ['-c', `shared_buffers=${SETTINGS.shared_buffers}`],
  });
}
