import { loadCatalog, parsePack, type Pack, type PackCatalog } from '@quintain/catalog';
import { ENGINE_VERSION, type Written } from '@quintain/model';
import { LRUCache } from 'lru-cache';

export interface StudyPack {
  readonly version: string;
  readonly files: Readonly<Record<string, string>>;
}

/** By role: `content`, or `before` and `after` for a comparison. */
export type StudyPacks = Readonly<Record<string, StudyPack>>;
export type Overrides = Readonly<Record<string, Written>>;

/** Every turn of a study needs its packs again. */
const parsedPacks = new LRUCache<string, Pack>({ max: 4 });

/** The packs that a study was given. */
export class Shelf {
  constructor(private readonly packs: StudyPacks) {}

  has(role: string): boolean {
    return Object.hasOwn(this.packs, role);
  }

  versions(role = 'content'): { engine: string; content: string } {
    return { engine: ENGINE_VERSION, content: this.packs[role]!.version };
  }

  catalog(overrides: Overrides, role = 'content'): PackCatalog {
    const { version, files } = this.packs[role]!;
    // A lone file's name is not part of its version, but diagnostics show it.
    const key = `${version}/${Object.keys(files)[0]}`;
    const pack = parsedPacks.get(key) ?? parsePack(files);
    parsedPacks.set(key, pack);
    return loadCatalog(pack, overrides);
  }
}
