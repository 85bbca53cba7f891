import { Injectable } from '@nestjs/common';
import { DEFAULT_REF, type PackEntries, type Saved, type SaveRequest } from '@quintain/contracts';
import { ContentStore, type StoredPack } from '@quintain/store';
import { ContentService } from '../content/content.service';
import { PackThreads } from '../packs/pack-threads';
import { FollowedFolder } from './followed-folder';

@Injectable()
export class EditingService {
  constructor(
    private readonly content: ContentService,
    private readonly store: ContentStore,
    private readonly threads: PackThreads,
    private readonly folder: FollowedFolder,
  ) {}

  async entries(pack: StoredPack): Promise<PackEntries> {
    const [entries, { diagnostics }] = await Promise.all([
      this.threads.run('listEntries', pack),
      this.store.describe(pack.version),
    ]);
    return { version: pack.version, entries, diagnostics };
  }

  /** Throws `RefConflict` if the ref has moved on from the version that was edited. */
  async save(edited: StoredPack, { edits, ref, ...notes }: SaveRequest): Promise<Saved> {
    let saved = ref === DEFAULT_REF ? await this.folder.save(edited.version, edits, notes) : undefined;
    if (!saved) {
      saved = { pack: await this.threads.runDraft('applyEdits', [edited, edits]), written: [] };
      await this.content.save(saved.pack, ref, { ...notes, previous: edited.version }, 'editor');
    }
    return { ...(await this.store.describe(saved.pack.version)), written: saved.written };
  }
}
