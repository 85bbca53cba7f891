import type { PackCatalog } from '@quintain/catalog';
import type { StoredPack } from '@quintain/store';
import { PackSet } from '@quintain/studies';

/** For a pack thread, which parses a version once and keeps the last few. */
export function catalogOf(content: StoredPack): PackCatalog {
  return new PackSet({ content }).catalog({});
}
