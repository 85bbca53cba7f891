import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Refusal } from '@quintain/model';
import { readEnvironment } from '@quintain/platform';
import { embeddedUrlOf, startEmbeddedPostgres } from '@quintain/store';

export interface DatabaseOptions {
  readonly dataDir?: string;
}

/**
 * Reaches the database that `serve` would use. An embedded one is joined if it is running, and otherwise
 * started for as long as the task takes.
 */
export async function withDatabase<Value>(
  { dataDir }: DatabaseOptions,
  ifAbsent: 'create' | 'refuse',
  task: (url: string) => Promise<Value>,
): Promise<Value> {
  const { DATABASE_URL, QUINTAIN_DATA_DIR } = readEnvironment();
  if (DATABASE_URL !== undefined) {
    if (dataDir === undefined) return task(DATABASE_URL);
    throw Refusal.of('invalid-value', '', 'Both --data-dir and DATABASE_URL name a database. Give only one.');
  }
  const folder = resolve(dataDir ?? QUINTAIN_DATA_DIR);
  if (ifAbsent === 'refuse' && !existsSync(join(folder, 'postgres'))) {
    throw Refusal.of(
      'invalid-value',
      '',
      `There is no database in ${folder}. Give --data-dir or DATABASE_URL.`,
    );
  }
  const running = await embeddedUrlOf(folder);
  if (running) return task(running);
  const database = await startEmbeddedPostgres(folder);
  try {
    return await task(database.url);
  } finally {
    await database.close();
  }
}
