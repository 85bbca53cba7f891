import { loadCatalog, parsePack, type Pack, type PackCatalog } from '@quintain/catalog';
import { ENGINE_VERSION, LIMITS, type Written } from '@quintain/model';
import { LRUCache } from 'lru-cache';

export interface StudyPack {
  readonly version: string;
  readonly files: Readonly<Record<string, string>>;
}

/** By role: `content`, or `before` and `after` for a comparison. */
export type StudyPacks = Readonly<Record<string, StudyPack>>;
export type Overrides = Readonly<Record<string, Written>>;

/** Every turn of a study needs its packs again. Four of the largest would not fit in a thread's memory. */
const parsedPacks = new LRUCache<string, Pack>({ max: 4, maxSize: 2 * LIMITS.packBytes });

/** A lone file's name is not part of its version, but diagnostics show it. */
function keyOf({ version, files }: StudyPack): string {
  return `${version}/${Object.keys(files)[0]}`;
}

/** The packs that a study was given. */
export class PackSet {
  constructor(private readonly packs: StudyPacks) {}

  has(role: string): boolean {
    return Object.hasOwn(this.packs, role);
  }

  /** The same for the same packs. */
  identity(): Record<string, string> {
    return Object.fromEntries(Object.entries(this.packs).map(([role, pack]) => [role, keyOf(pack)]));
  }

  versions(role = 'content'): { engine: string; content: string } {
    return { engine: ENGINE_VERSION, content: this.packs[role]!.version };
  }

  catalog(overrides: Overrides, role = 'content'): PackCatalog {
    const key = keyOf(this.packs[role]!);
    const { files } = this.packs[role]!;
    const pack = parsedPacks.get(key) ?? parsePack(files);
    parsedPacks.set(key, pack, { size: Object.values(files).reduce((sum, text) => sum + text.length, 1) });
    return loadCatalog(pack, overrides);
  }
}
