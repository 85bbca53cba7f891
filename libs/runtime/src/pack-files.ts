import { hash } from 'node:crypto';
import { closeSync, opendirSync, openSync, readSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { refuseOversizedPack } from '@quintain/catalog';
import { isHiddenFromPack, isPackFileName, LIMITS, Refusal } from '@quintain/model';

export const STARTER_PACK = join(
  dirname(createRequire(import.meta.url).resolve('quintain/package.json')),
  'content',
);

/** Counts what is no part of the pack too, so that a home folder is refused instead of searched. */
const MOST_FOLDER_ENTRIES = 100_000;
const CHUNK_BYTES = 64 * 1024;

const UTF8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

const USER_FAULTS = new Map([
  ['ENOENT', 'there is no such file or folder'],
  ['ENOTDIR', 'there is no such file or folder'],
  ['EACCES', 'permission is denied'],
  ['EINVAL', 'it is not an ordinary file'],
  ['ELOOP', 'its links lead in a circle'],
  ['ENAMETOOLONG', 'its name is too long'],
  ['ERR_ENCODING_INVALID_ENCODED_DATA', 'it is not UTF-8 text. Save it as UTF-8'],
]);

function unreadable(path: string, reason: string): Refusal {
  const message = `Cannot read ${path}: ${reason}.`;
  return new Refusal([{ severity: 'error', code: 'syntax', message, path: '', file: path }]);
}

function reading<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const reason = USER_FAULTS.get((error as NodeJS.ErrnoException).code ?? '');
    throw reason ? unreadable(path, reason) : error;
  }
}

/** Counts as it reads, since a file can grow, and those of `/proc` claim to be empty. */
function readUpTo(path: string, mostBytes: number): Buffer {
  const file = openSync(path, 'r');
  try {
    const chunks: Buffer[] = [];
    for (let bytes = 0; bytes <= mostBytes; bytes += chunks.at(-1)!.length) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(file, chunk);
      if (length === 0) break;
      chunks.push(chunk.subarray(0, length));
    }
    return Buffer.concat(chunks);
  } finally {
    closeSync(file);
  }
}

/** Reads any file that a user names. It refuses one that is larger than a pack may be, or that may never end. */
export function readBinaryFile(path: string): Buffer {
  return reading(path, () => {
    const stats = statSync(path);
    if (stats.isDirectory()) throw unreadable(path, 'it is a folder');
    if (!stats.isFile()) throw unreadable(path, 'it is a pipe, a socket or a device, and not a file');
    refuseOversizedPack(1, stats.size);
    const bytes = readUpTo(path, LIMITS.packBytes);
    refuseOversizedPack(1, bytes.length);
    return bytes;
  });
}

/** A byte-order mark is kept, so that a saved file keeps it too. */
export function readTextFile(path: string): string {
  return reading(path, () => UTF8.decode(readBinaryFile(path)));
}

/** One at a time, so that the caller can stop short in a huge folder. */
export function* entriesOf(folder: string): Generator<Dirent> {
  const listing = reading(folder, () => opendirSync(folder));
  try {
    for (let entry = listing.readSync(); entry; entry = listing.readSync()) yield entry;
  } finally {
    listing.closeSync();
  }
}

/** Stops at a limit before anything is read. Skips what is hidden, and follows a link to each folder once. */
function listPackFiles(root: string): string[] {
  const found: string[] = [];
  const visited = new Set<string>();
  let [bytes, seen] = [0, 0];
  const candidatesIn = (folder: string): string[] => {
    const names: string[] = [];
    for (const entry of entriesOf(folder)) {
      if (++seen > MOST_FOLDER_ENTRIES) {
        const message = `${root} holds over ${MOST_FOLDER_ENTRIES} files and folders. Give the pack a folder of its own.`;
        throw Refusal.of('limit-exceeded', '', message);
      }
      if (!isHiddenFromPack(entry.name) && (isPackFileName(entry.name) || !entry.isFile()))
        names.push(entry.name);
    }
    return names.sort();
  };
  const visit = (folder: string): void => {
    const real = reading(join(root, folder), () => realpathSync(join(root, folder)));
    if (visited.has(real)) return;
    visited.add(real);
    for (const name of candidatesIn(real)) {
      const path = folder === '' ? name : `${folder}/${name}`;
      const wanted = isPackFileName(name);
      const stats = reading(join(root, path), () => statSync(join(root, path), { throwIfNoEntry: wanted }));
      if (stats?.isDirectory()) visit(path);
      else if (wanted) refuseOversizedPack(found.push(path), (bytes += stats!.size));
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
