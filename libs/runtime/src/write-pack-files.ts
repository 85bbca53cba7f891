import { randomUUID } from 'node:crypto';
import { existsSync, renameSync, statSync } from 'node:fs';
import { mkdir, realpath, rm, stat, writeFile } from 'node:fs/promises';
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

/**
 * Writes the files that differ from `before`, and returns their paths. Each is first written in full beside
 * its place, and none is moved in until all are, so a failed save leaves the old files whole.
 */
export async function writePackFiles(
  fileOrFolder: string,
  before: PackFiles,
  after: PackFiles,
): Promise<string[]> {
  const isFile = statSync(fileOrFolder, { throwIfNoEntry: false })?.isFile();
  const folder = isFile ? dirname(fileOrFolder) : fileOrFolder;
  const changed = Object.keys(after).filter((path) => after[path] !== before[path]);
  const staged: [temporary: string, target: string][] = [];
  try {
    for (const path of changed) {
      const place = within(folder, path);
      const old = await stat(place).catch(() => undefined);
      const target = old ? await realpath(place) : place;
      const temporary = join(dirname(target), `.${randomUUID()}.tmp`);
      await mkdir(dirname(target), { recursive: true });
      staged.push([temporary, target]);
      await writeFile(temporary, after[path]!, { mode: old?.mode, flush: true });
    }
    // With no wait between the check and the move, an edit from elsewhere has next to no time to slip in.
    for (const path of changed) refuseIfChanged(within(folder, path), before[path]);
    for (const [temporary, target] of staged) renameSync(temporary, target);
  } finally {
    await Promise.all(staged.map(([temporary]) => rm(temporary, { force: true })));
  }
  return changed;
}
