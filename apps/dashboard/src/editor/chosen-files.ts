import { isHiddenFromPack, isPackFileName, LIMITS } from '@quintain/model';
import { unzipSync } from 'fflate';

const UTF8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

type Found = [path: string, bytes: Uint8Array];

/** Takes the files that the command would read from a folder, and stops at the limit before reading them. */
function packFileFilter(): (path: string, size: number) => boolean {
  let bytes = 0;
  return (path, size) => {
    const steps = path.split('/');
    if (steps.some(isHiddenFromPack) || !isPackFileName(steps.at(-1)!)) return false;
    if ((bytes += size) <= LIMITS.packBytes) return true;
    throw new Error(`These files come to more than a pack's limit of ${LIMITS.packBytes / 2 ** 20} MB.`);
  };
}

/** An archive of a folder has the folder's own name before every path. */
function withoutSharedFolder(found: Found[]): Found[] {
  const folder = `${found[0]?.[0].split('/')[0]}/`;
  if (!found.every(([path]) => path.startsWith(folder))) return found;
  return found.map(([path, bytes]) => [path.slice(folder.length), bytes]);
}

function decode([path, bytes]: Found): [string, string] {
  try {
    return [path, UTF8.decode(bytes)];
  } catch (cause) {
    throw new Error(`${path} is not UTF-8 text. Save it as UTF-8.`, { cause });
  }
}

/** The version that these files were downloaded as, if their archive or folder still has its name. */
export function downloadedVersion([file]: readonly File[]): string | undefined {
  return /^pack-([0-9a-f]{16})\b/.exec(file?.webkitRelativePath || (file?.name ?? ''))?.[1];
}

/** A pack's files, from a folder, a zip archive, or files picked one by one. */
export async function readChosenFiles(chosen: readonly File[]): Promise<Record<string, string>> {
  const wanted = packFileFilter();
  const found: Found[] = [];
  for (const file of chosen) {
    const read = async (): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
    const path = file.webkitRelativePath.split('/').slice(1).join('/') || file.name;
    if (!file.webkitRelativePath && /\.zip$/i.test(path)) {
      const unpacked = unzipSync(await read(), { filter: (held) => wanted(held.name, held.originalSize) });
      found.push(...withoutSharedFolder(Object.entries(unpacked)));
    } else if (wanted(path, file.size)) {
      found.push([path, await read()]);
    }
  }
  if (found.length === 0) throw new Error('There is no .yaml, .yml or .json file among these.');
  const files = Object.fromEntries(found.map(decode));
  if (Object.keys(files).length < found.length) throw new Error('Two of these files have the same name.');
  return files;
}
