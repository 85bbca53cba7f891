// A claim is a file `lock.N` in the data folder that says who runs it. The highest number counts.
import { randomUUID } from 'node:crypto';
import { link, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export interface Holder {
  readonly pid: number;
  readonly host: string;
  readonly since: string;
  readonly socket: string;
  /** Tells the folder from a copy of it. Release 0.1 wrote none, and took no file lock. */
  readonly folderId?: string;
}

export interface Claim {
  readonly number: number;
  readonly holder?: Holder;
}

export const claimPath = (folder: string, number: number): string => join(folder, `lock.${number}`);

export async function folderIdOf(folder: string): Promise<string> {
  const { dev, ino } = await stat(folder, { bigint: true });
  return `${dev}:${ino}`;
}

async function claimNumbers(folder: string): Promise<number[]> {
  const names = await readdir(folder);
  return names.filter((name) => /^lock\.\d+$/.test(name)).map((name) => Number(name.slice('lock.'.length)));
}

export async function latestClaim(folder: string): Promise<Claim> {
  const number = Math.max(0, ...(await claimNumbers(folder)));
  try {
    return { number, holder: JSON.parse(await readFile(claimPath(folder, number), 'utf8')) as Holder };
  } catch (error) {
    // A power cut can leave a claim empty.
    if ((error as NodeJS.ErrnoException).code === 'ENOENT' || error instanceof SyntaxError) return { number };
    throw error;
  }
}

/** False if another took the number first. Linking a finished file makes the claim appear whole. */
export async function tryClaim(folder: string, number: number, holder: Holder): Promise<boolean> {
  const path = claimPath(folder, number);
  const draft = `${path}.${randomUUID()}`;
  try {
    await writeFile(draft, JSON.stringify(holder));
    await link(draft, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  } finally {
    await rm(draft, { force: true });
  }
  const older = (await claimNumbers(folder)).filter((other) => other < number);
  await Promise.all(older.map((other) => rm(claimPath(folder, other), { force: true })));
  return true;
}

export function inUse(folder: string, holder: Holder | undefined, advice: string): Error {
  const who = holder ? `process ${holder.pid} on ${holder.host}, since ${holder.since}` : 'another process';
  return new Error(`The data folder ${folder} is in use by ${who}. ${advice}`);
}
