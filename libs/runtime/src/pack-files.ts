import { hash } from 'node:crypto';
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { refuseOversizedPack } from '@quintain/catalog';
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
