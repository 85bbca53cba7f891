import { statfsSync } from 'node:fs';
import type { PGlite } from '@electric-sql/pglite';

/** Two files of Postgres's log. */
const RESERVE_MEGABYTES = 32;
/** What a request brings is written to the log and to a table. */
const COPIES = 2;

export function hasRoom(folder: string, bytes = 0): boolean {
  const { bavail, bsize, blocks } = statfsSync(folder);
  // Some file systems report no size at all.
  return blocks === 0 || bavail * bsize >= RESERVE_MEGABYTES * 2 ** 20 + COPIES * bytes;
}

export function refuseFullDisk(folder: string): void {
  if (hasRoom(folder)) return;
  throw new Error(
    `The disk of the data folder ${folder} is full. Free at least ${RESERVE_MEGABYTES} MB on it.`,
  );
}

/** Postgres stops dead if it cannot write its log. So while the disk is nearly full, this has it only read. */
export class DiskGuard {
  private isReadOnly = false;

  constructor(
    private readonly database: PGlite,
    private readonly folder: string,
  ) {}

  async beforeRequest(bytes: number, isBetweenTransactions: boolean): Promise<void> {
    const isFull = !hasRoom(this.folder, bytes);
    if (isFull === this.isReadOnly) return;
    if (isBetweenTransactions) {
      await this.database.exec(`SET default_transaction_read_only = ${isFull}`);
      this.isReadOnly = isFull;
    } else if (isFull) {
      // A transaction that has failed refuses this, and can write nothing anyway.
      await this.database.exec('SET TRANSACTION READ ONLY').catch(() => {});
    }
  }
}
