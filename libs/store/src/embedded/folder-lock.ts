import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { link, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { hostname } from 'node:os';
import { join } from 'node:path';

interface Holder {
  readonly pid: number;
  readonly host: string;
  readonly since: string;
  /** Answers for exactly as long as the holder lives, which a process id that can be reused does not. */
  readonly socket: string;
}

const claimPath = (folder: string, number: number): string => join(folder, `lock.${number}`);

async function claimNumbers(folder: string): Promise<number[]> {
  const names = await readdir(folder);
  return names.filter((name) => /^lock\.\d+$/.test(name)).map((name) => Number(name.slice('lock.'.length)));
}

async function liveHolder(path: string): Promise<Holder | undefined> {
  try {
    const holder = JSON.parse(await readFile(path, 'utf8')) as Holder;
    const probe = connect(holder.socket);
    await once(probe, 'connect');
    probe.destroy();
    return holder;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // A power cut can leave a claim empty.
    if (code === 'ENOENT' || code === 'ECONNREFUSED' || error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** The socket of the process that holds this folder now, if one does. */
export async function holderSocket(folder: string): Promise<string | undefined> {
  if (!existsSync(folder)) return undefined;
  return (await liveHolder(claimPath(folder, Math.max(0, ...(await claimNumbers(folder))))))?.socket;
}

/** Linking a finished file makes the claim appear whole, and for only one of several contenders. */
async function claim(path: string, holder: Holder): Promise<void> {
  const draft = `${path}.${randomUUID()}`;
  await writeFile(draft, JSON.stringify(holder));
  try {
    await link(draft, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  } finally {
    await rm(draft);
  }
}

/**
 * Holds a folder for as long as `socket` listens. Claims are numbered and the highest counts, so taking
 * over from a dead holder never deletes a claim that another contender has just made.
 */
export async function lockFolder(folder: string, socket: string): Promise<void> {
  const self: Holder = { pid: process.pid, host: hostname(), since: new Date().toISOString(), socket };
  for (;;) {
    const highest = Math.max(0, ...(await claimNumbers(folder)));
    const holder = await liveHolder(claimPath(folder, highest));
    if (holder?.socket === socket) {
      const older = (await claimNumbers(folder)).filter((number) => number < highest);
      await Promise.all(older.map((number) => rm(claimPath(folder, number), { force: true })));
      return;
    }
    if (holder) {
      throw new Error(
        `The data folder ${folder} is in use by process ${holder.pid} on ${holder.host}, ` +
          `since ${holder.since}. Stop that process, or choose another folder with --data-dir.`,
      );
    }
    await claim(claimPath(folder, highest + 1), self);
  }
}
