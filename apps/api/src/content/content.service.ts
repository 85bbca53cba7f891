import { Injectable, NotFoundException } from '@nestjs/common';
import { DEFAULT_REF, type RefChange } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import {
  ContentStore,
  RefStore,
  type CheckedPack,
  type NamedContent,
  type PackFiles,
  type StoredPack,
} from '@quintain/store';
import { PackThreads } from '../packs/pack-threads';

const unknown = (name: string): string => `There is no content version or ref ${JSON.stringify(name)}.`;

@Injectable()
export class ContentService {
  constructor(
    private readonly store: ContentStore,
    private readonly refs: RefStore,
    private readonly threads: PackThreads,
  ) {}

  /** For a name in the address: 404 if it names nothing. */
  async find(name: string): Promise<NamedContent> {
    const found = await this.store.resolve(name);
    if (!found) throw new NotFoundException(unknown(name));
    return found;
  }

  async findPack(name: string): Promise<StoredPack> {
    return this.store.pack((await this.find(name)).version);
  }

  /** For a name in a request's `field`: 422 if it names nothing. */
  async referredTo(name: string, field: string): Promise<NamedContent & StoredPack> {
    const found = await this.store.resolve(name);
    if (!found) throw Refusal.of('unknown-reference', field, unknown(name));
    return { ...found, ...(await this.store.pack(found.version)) };
  }

  /** The packs that a request names, by their roles. */
  async referredToAll(
    names: Readonly<Record<string, string>>,
  ): Promise<Record<string, NamedContent & StoredPack>> {
    const found = Object.entries(names).map(
      async ([role, name]) => [role, await this.referredTo(name, role)] as const,
    );
    return Object.fromEntries(await Promise.all(found));
  }

  /** Stores a version, and moves a ref to it if one is named. */
  async save(pack: CheckedPack, ref: string | undefined, change: RefChange, origin = 'api'): Promise<void> {
    await this.store.save(pack, change);
    if (ref !== undefined) await this.refs.move({ ...change, ref, version: pack.version, origin });
  }

  /** Makes these files `main`. The starter pack only ever replaces an earlier starter pack. */
  async loadStarter(files: PackFiles): Promise<void> {
    const [last] = (await this.refs.moves(DEFAULT_REF, { limit: 1 })).items;
    if (last && last.origin !== 'starter') return;
    await this.save(await this.threads.run('checkPack', files), DEFAULT_REF, {}, 'starter');
  }
}
