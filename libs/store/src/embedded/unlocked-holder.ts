// Release 0.1 takes no file lock, so whether it still runs on a folder must be told from other signs.
import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { hostname, uptime } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Holder } from './claims';
import { stateOf } from './socket';

/** A running service commits a heartbeat every 3 seconds. */
const QUIET_MILLISECONDS = 10_000;

function isProcessHere({ pid, host, since }: Holder): boolean {
  const isSinceBoot = Date.parse(since) > Date.now() - uptime() * 1000;
  if (host !== hostname() || !isSinceBoot || pid === process.pid) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

async function lastLogWrite(cluster: string): Promise<number> {
  const log = join(cluster, 'pg_wal');
  const files = await Promise.all((await readdir(log)).map((name) => stat(join(log, name))));
  return Math.max(...files.map(({ mtimeMs }) => mtimeMs));
}

async function isBeingWritten(cluster: string): Promise<boolean> {
  const written = await lastLogWrite(cluster);
  const quietAt = Math.min(written, Date.now()) + QUIET_MILLISECONDS;
  while (Date.now() < quietAt) {
    await sleep(200);
    if ((await lastLogWrite(cluster)) !== written) return true;
  }
  return false;
}

export async function mayBeRunning(holder: Holder, cluster: string): Promise<boolean> {
  const socket = await stateOf(holder.socket);
  if (socket !== 'missing') return socket === 'open';
  if (!existsSync(cluster)) return isProcessHere(holder);
  // Postgres removes this file when it stops in good order.
  if (!existsSync(join(cluster, 'postmaster.pid'))) return false;
  return isProcessHere(holder) || isBeingWritten(cluster);
}
