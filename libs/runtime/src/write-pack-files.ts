import { randomUUID } from 'node:crypto';
import { existsSync, renameSync, rmSync, statSync, constants } from 'node:fs';
import { access, mkdir, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import type { PackFiles } from '@quintain/catalog';
import { Refusal } from '@quintain/model';
import { readTextFile } from './pack-files';

function refuseIfChanged(place: string, expected: string | undefined): void {
  if ((existsSync(place) ? readTextFile(place) : undefined) === expected) return;
  throw Refusal.of('invalid-value', '', `${place} has changed since it was read, so nothing was saved.`);
}

function within(folder: string, path: string): string {
  const target = join(folder, path);
  const steps = relative(folder, target);
  if (isAbsolute(path) || steps.split(sep)[0] === '..') {
    throw Refusal.of('invalid-value', '', `The file ${JSON.stringify(path)} would be outside the pack.`);
  }
  return target;
}

/** A file that is ready to be moved in. */
interface Staged {
  readonly target: string;
  readonly fresh: string;
  /** A copy of what it replaces, if anything. */
  readonly old?: string;
}

const REASONS = new Map([
  ['EACCES', 'it or its folder is read-only'],
  ['EROFS', 'it is on a read-only disk'],
  ['EPERM', 'it is read-only, or another program holds it open'],
  ['EBUSY', 'another program holds it open'],
  ['ENOSPC', 'the disk is full'],
]);

function cannotWrite(place: string, error: unknown): Refusal {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return Refusal.of(
    'invalid-value',
    '',
    `Cannot write ${place}: ${REASONS.get(code) ?? message}. Nothing was saved.`,
  );
}

/** A rename would replace a read-only file, which is how some version control marks one that is not checked out. */
async function refuseIfReadOnly(path: string, mode: number): Promise<void> {
  if ((mode & 0o222) === 0) throw Object.assign(new Error(), { code: 'EACCES' });
  await access(path, constants.W_OK);
}

async function stage(
  place: string,
  text: string,
  oldText: string | undefined,
  temporaries: string[],
): Promise<Staged> {
  const stats = await stat(place).catch(() => undefined);
  const target = stats ? await realpath(place) : place;
  if (stats) await refuseIfReadOnly(target, stats.mode);
  await mkdir(dirname(target), { recursive: true });
  await refuseIfReadOnly(dirname(target), (await stat(dirname(target))).mode);
  const beside = async (content: string): Promise<string> => {
    const temporary = join(dirname(target), `.${randomUUID()}.tmp`);
    temporaries.push(temporary);
    await writeFile(temporary, content, { mode: stats?.mode, flush: true });
    return temporary;
  };
  return {
    target,
    fresh: await beside(text),
    old: oldText === undefined ? undefined : await beside(oldText),
  };
}

function moveIn(staged: readonly Staged[]): void {
  for (const [index, { fresh, target }] of staged.entries()) {
    try {
      renameSync(fresh, target);
    } catch (error) {
      for (const done of staged.slice(0, index)) {
        if (done.old) renameSync(done.old, done.target);
        else rmSync(done.target);
      }
      throw cannotWrite(target, error);
    }
  }
}

/**
 * Writes the files that differ from `before`, and returns their paths. Each is first written in full beside its place,
 * and none is moved in until all are. If one cannot be moved in, those before it are put back.
 */
export async function writePackFiles(
  fileOrFolder: string,
  before: PackFiles,
  after: PackFiles,
): Promise<string[]> {
  const isFile = statSync(fileOrFolder, { throwIfNoEntry: false })?.isFile();
  const folder = isFile ? dirname(fileOrFolder) : fileOrFolder;
  const changed = Object.keys(after).filter((path) => after[path] !== before[path]);
  const temporaries: string[] = [];
  try {
    const staged: Staged[] = [];
    for (const path of changed) {
      const place = within(folder, path);
      const ready = await stage(place, after[path]!, before[path], temporaries).catch((error: unknown) => {
        throw cannotWrite(place, error);
      });
      staged.push(ready);
    }
    // With no wait between the check and the move, an edit from elsewhere has next to no time to slip in.
    for (const path of changed) refuseIfChanged(within(folder, path), before[path]);
    moveIn(staged);
  } finally {
    await Promise.all(temporaries.map((temporary) => rm(temporary, { force: true })));
  }
  return changed;
}
