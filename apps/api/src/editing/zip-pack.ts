import { Refusal } from '@quintain/model';
import type { StoredPack } from '@quintain/store';
import { strToU8, zipSync } from 'fflate';

/** A step that some system reads as the folder itself, its parent, a drive or a separator. */
const UNSAFE_STEP = /^[. ]*$|[\\:\p{Cc}]/u;

export function archiveName(version: string): string {
  return `pack-${version}`;
}

/** An upload may give its files any names, and none may unpack outside the archive's folder. */
export function zipPack({ version, files }: StoredPack): Uint8Array {
  const unsafe = Object.keys(files).find((path) => path.split('/').some((step) => UNSAFE_STEP.test(step)));
  if (unsafe !== undefined) {
    const message = `The file name ${JSON.stringify(unsafe)} is not safe to unpack. GET /v1/content/${version}/files has the pack as JSON.`;
    throw Refusal.of('invalid-value', '', message);
  }
  const folder = archiveName(version);
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, strToU8(text)])),
  );
}
