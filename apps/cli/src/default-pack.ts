import { relative } from 'node:path';
import { Refusal } from '@quintain/model';
import { findNearbyPack, STARTER_PACK } from '@quintain/runtime';

/**
 * What `--content` is when it is left out: this folder if it is a pack, and undefined for the starter pack. When in
 * doubt it asks, since a pass for the wrong pack looks just like a pass.
 */
export function defaultPack(wouldUpload: boolean): string | undefined {
  const found = findNearbyPack(process.cwd());
  if (found === undefined) return undefined;
  const path = relative('.', found) || '.';
  if (path === '.' && !wouldUpload) return path;
  const message = `Name a pack with --content. There is one in "${path}", and the starter pack is in "${STARTER_PACK}".`;
  throw Refusal.of('invalid-value', '', message);
}
