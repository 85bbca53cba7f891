import { hash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, realpathSync, renameSync, statSync } from 'node:fs';
import { mkdir, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { refuseOversizedPack, type PackFiles } from '@quintain/catalog';
import { isHiddenFromPack, isPackFileName, Refusal } from '@quintain/model';

export const STARTER_PACK = join(
  dirname(createRequire(import.meta.url).resolve('quintain/package.json')),
  'content',
);

const UTF8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

const USER_FAULTS = new Map([
  ['ENOENT', 'there is no such file or folder'],
  ['ENOTDIR', 'there is no such file or folder'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'permission is denied'],
  ['ELOOP', 'its links lead in a circle'],
  ['ENAMETOOLONG', 'its name is too long'],
  ['ERR_ENCODING_INVALID_ENCODED_DATA', 'it is not UTF-8 text. Save it as UTF-8'],
]);

function reading<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const reason = USER_FAULTS.get((error as NodeJS.ErrnoException).code ?? '');
    if (!reason) throw error;
    throw new Refusal([
      { severity: 'error', code: 'syntax', message: `Cannot read ${path}: ${reason}.`, path: '', file: path },
    ]);
  }
}

/** A byte-order mark is kept, so that a saved file keeps it too. */
export function readTextFile(path: string): string {
  return reading(path, () => {
    refuseOversizedPack(1, statSync(path).size);
    return UTF8.decode(readFileSync(path));
  });
}

/** Stops at a limit before anything is read. Skips what is hidden, and follows a link to each folder once. */
function listPackFiles(root: string): string[] {
  const found: string[] = [];
  const visited = new Set<string>();
  let bytes = 0;
  const visit = (folder: string): void => {
    const real = realpathSync(join(root, folder));
    if (visited.has(real)) return;
    visited.add(real);
    for (const name of reading(real, () => readdirSync(real)).sort()) {
      if (isHiddenFromPack(name)) continue;
      const path = folder === '' ? name : `${folder}/${name}`;
      const wanted = isPackFileName(name);
      const stats = reading(join(root, path), () => statSync(join(root, path), { throwIfNoEntry: wanted }));
      if (stats?.isDirectory()) visit(path);
      else if (wanted && stats?.isFile()) refuseOversizedPack(found.push(path), (bytes += stats.size));
    }
  };
  visit('');
  return found;
}

/** Paths are relative to the folder, with forward slashes. A lone file goes by its name. */
export async function readPackFiles(fileOrFolder: string): Promise<Record<string, string>> {
  if (!reading(fileOrFolder, () => statSync(fileOrFolder)).isDirectory()) {
    return { [basename(fileOrFolder)]: readTextFile(fileOrFolder) };
  }
  const paths = listPackFiles(fileOrFolder);
  if (paths.length === 0)
    throw Refusal.of('invalid-value', '', `${fileOrFolder} has no .yaml, .yml or .json file.`);
  return Object.fromEntries(paths.map((path) => [path, readTextFile(join(fileOrFolder, path))]));
}

/** Changes whenever the pack's files do, without reading them. For a pack that cannot be listed, the reason. */
export function packStamp(fileOrFolder: string): string {
  try {
    const paths = statSync(fileOrFolder).isDirectory() ? listPackFiles(fileOrFolder) : [''];
    const stamps = paths.map((path) => {
      const { ino, size, mtimeMs, ctimeMs } = statSync(join(fileOrFolder, path));
      return [path, ino, size, mtimeMs, ctimeMs];
    });
    return hash('sha256', JSON.stringify(stamps));
  } catch (error) {
    return (error as Error).message;
  }
}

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
