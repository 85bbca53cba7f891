import type { Page } from '@quintain/contracts';
import { Prisma } from './generated/client';

/** Postgres text holds neither NUL nor half a surrogate pair. The exact text stays in the JSON columns. */
export function storable(text: string): string {
  return Buffer.from(text).toString().replaceAll('\0', '\uFFFD');
}

export function storableOrNull(text: unknown): string | null {
  return typeof text === 'string' ? storable(text) : null;
}

/** `rows` was fetched with one more than `limit`, which shows whether another page follows. */
export function toPage<Row, Item>(
  rows: readonly Row[],
  limit: number,
  cursorOf: (row: Row) => bigint | number,
  itemOf: (row: Row) => Item,
): Page<Item> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit).map(itemOf), next: last ? String(cursorOf(last)) : null };
}

/** Prisma's arguments for a page of a table with a `sequence`, newest first. */
export function newestFirst<Where>(
  { cursor, limit }: { cursor?: string; limit: number },
  where: Where,
): { where: Where & { sequence?: { lt: bigint } }; orderBy: { sequence: 'desc' }; take: number } {
  const sequence = cursor === undefined ? undefined : { lt: BigInt(cursor) };
  return { where: { ...where, sequence }, orderBy: { sequence: 'desc' }, take: limit + 1 };
}

/** A condition for each text column that is given a value. The names are the code's, never a user's. */
export function equalTo(valuesByColumn: Record<string, string | undefined>): Prisma.Sql[] {
  return Object.entries(valuesByColumn).flatMap(([column, value]) =>
    value === undefined ? [] : [Prisma.sql`${Prisma.raw(column)} = ${storable(value)}`],
  );
}
