import { Injectable } from '@nestjs/common';
import type { ContentNotes, Page, Paging, Ref, RefMove } from '@quintain/contracts';
import { newestFirst, storableOrNull, toPage } from './columns';
import { Database, type Transaction } from './database';

/** The first key of the advisory locks that are taken on refs' names. */
const REF_LOCKS = 1;

export interface RefMoveRequest extends ContentNotes {
  /** Where the ref must be. Null if it must not exist yet. */
  readonly previous?: string | null;
  readonly ref: string;
  readonly version: string;
  readonly origin: string;
}

export class RefConflict extends Error {
  constructor(ref: string, expected: string | null, actual: string | undefined) {
    const now = actual === undefined ? 'does not exist' : `has moved to ${actual}`;
    super(
      `The ref ${ref} was expected ${expected === null ? 'to be new' : `at ${expected}`}, but it ${now}. It was left as it is.`,
    );
  }
}

@Injectable()
export class RefStore {
  constructor(private readonly database: Database) {}

  /** Records the move, unless the ref is there already. Throws `RefConflict` if it is not at `previous`. */
  async move(
    { ref, version, origin, previous, message, commit }: RefMoveRequest,
    alongside?: (transaction: Transaction) => Promise<unknown>,
  ): Promise<void> {
    await this.database.$transaction(async (transaction) => {
      // A row lock would not cover a ref that does not exist yet.
      await transaction.$executeRaw`SELECT pg_advisory_xact_lock(${REF_LOCKS}::int, hashtext(${ref}))`;
      await alongside?.(transaction);
      const current = (await transaction.ref.findUnique({ where: { name: ref } }))?.version;
      if (current === version) return;
      if (previous !== undefined && previous !== (current ?? null))
        throw new RefConflict(ref, previous, current);

      const moved = { version, movedAt: new Date() };
      const notes = { message: storableOrNull(message), commit: storableOrNull(commit) };
      await transaction.ref.upsert({ where: { name: ref }, create: { name: ref, ...moved }, update: moved });
      await transaction.refMove.create({ data: { ref, previous: current, origin, ...moved, ...notes } });
    });
  }

  async all(): Promise<Ref[]> {
    const rows = await this.database.ref.findMany({ orderBy: { name: 'asc' } });
    return rows.map(({ name, version, movedAt }) => ({ name, version, movedAt: movedAt.toISOString() }));
  }

  async versionOf(name: string): Promise<string | undefined> {
    return (await this.database.ref.findUnique({ where: { name } }))?.version;
  }

  /** Where the ref was at that time, if anything but an acceptance has moved it since. */
  async beforeSavesSince(ref: string, time: string): Promise<string | undefined> {
    const where = { ref, movedAt: { gt: new Date(time) } };
    if ((await this.database.refMove.count({ where: { ...where, origin: { not: 'accept' } } })) === 0)
      return undefined;
    return (
      (await this.database.refMove.findFirst({ where, orderBy: { sequence: 'asc' } }))?.previous ?? undefined
    );
  }

  async noteFolder(name: string, folderPath: string, folderVersion: string): Promise<void> {
    await this.database.ref.update({ where: { name }, data: { folderPath, folderVersion } });
  }

  /** What this folder held when the ref last took it in. Where no folder is noted, the ref's moves may tell. */
  async lastFromFolder(ref: string, path: string): Promise<string | undefined> {
    const noted = await this.database.ref.findUnique({ where: { name: ref } });
    if (noted?.folderVersion) return noted.folderPath === path ? noted.folderVersion : undefined;
    const where = { ref, origin: 'folder' };
    return (await this.database.refMove.findFirst({ where, orderBy: { sequence: 'desc' } }))?.version;
  }

  /** Newest first. */
  async moves(ref: string, paging: Paging): Promise<Page<RefMove>> {
    const rows = await this.database.refMove.findMany(newestFirst(paging, { ref }));
    return toPage(
      rows,
      paging.limit,
      (row) => row.sequence,
      ({ version, previous, origin, message, commit, movedAt }) => {
        return { version, previous, origin, message, commit, movedAt: movedAt.toISOString() };
      },
    );
  }
}
