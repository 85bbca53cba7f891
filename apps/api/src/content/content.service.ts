import { Injectable, NotFoundException } from '@nestjs/common';
import { DEFAULT_REF } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import { ContentStore, RefStore, type NamedContent, type PackFiles, type StoredPack } from '@quintain/store';
import { PackThreads } from '../packs/pack-threads';
import { RefMover } from './ref-mover';

const unknown = (name: string): string => `There is no content version or ref ${JSON.stringify(name)}.`;

@Injectable()
export class ContentService {
  constructor(
    private readonly store: ContentStore,
    private readonly refs: RefStore,
    private readonly mover: RefMover,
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

  /** The version that a request gives as its `base`, if it gives one. */
  async baseOf(name: string | undefined): Promise<string | undefined> {
    return name === undefined ? undefined : (await this.referredTo(name, 'base')).version;
  }

  /** Makes these files `main`. The starter pack only ever replaces an earlier starter pack. */
  async loadStarter(files: PackFiles): Promise<void> {
    const [last] = (await this.refs.moves(DEFAULT_REF, { limit: 1 })).items;
    if (last && last.origin !== 'starter') return;
    const pack = await this.threads.run('checkPack', files);
    await this.store.save(pack, {});
    await this.mover.move({ ref: DEFAULT_REF, version: pack.version, origin: 'starter' });
  }
}
