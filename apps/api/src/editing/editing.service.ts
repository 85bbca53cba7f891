import { Injectable } from '@nestjs/common';
import {
  DEFAULT_REF,
  type MergeRequest,
  type MergeReview,
  type PackEntries,
  type Saved,
  type SaveRequest,
} from '@quintain/contracts';
import { ContentStore, RefStore, type CheckedPack, type StoredPack } from '@quintain/store';
import { ContentService } from '../content/content.service';
import { RefMover, type Arrived } from '../content/ref-mover';
import { PackThreads } from '../packs/pack-threads';
import { FollowedFolder } from './followed-folder';

@Injectable()
export class EditingService {
  constructor(
    private readonly content: ContentService,
    private readonly store: ContentStore,
    private readonly refs: RefStore,
    private readonly mover: RefMover,
    private readonly threads: PackThreads,
    private readonly folder: FollowedFolder,
  ) {}

  async entries(pack: StoredPack): Promise<PackEntries> {
    const [listed, { diagnostics }] = await Promise.all([
      this.threads.run('listEntries', pack),
      this.store.describe(pack.version),
    ]);
    return { version: pack.version, ...listed, diagnostics };
  }

  /** Stores the edited version, and merges it into the ref if one is named. */
  save(edited: StoredPack, { edits, ...change }: SaveRequest): Promise<Saved> {
    return this.saveChanged(edited, { ...change, origin: 'editor' }, (base) =>
      this.threads.runDraft('applyEdits', [base, edits]),
    );
  }

  async saveChanged(
    edited: StoredPack,
    { ref, ...change }: Omit<SaveRequest, 'edits'> & { origin: string },
    changed: (base: StoredPack) => Promise<CheckedPack>,
  ): Promise<Saved> {
    const save = async (folder?: StoredPack): Promise<Arrived> => {
      // A lone file's name says whether it is JSON, and is no part of its version.
      const base = folder?.version === edited.version ? folder : edited;
      const pack = await changed(base);
      await this.store.save(pack, change);
      if (ref === undefined) return { version: pack.version, previous: undefined, conflicts: [] };
      // Edits cannot begin a ref, so a misspelled one is refused.
      const previous = (await this.refs.versionOf(ref)) ? change.previous : edited.version;
      const arrival = { ...change, ref, previous, version: pack.version, base: edited.version };
      return this.mover.move({ ...arrival, layout: 'theirs' });
    };
    const { version, written } =
      ref === DEFAULT_REF ? await this.folder.saving(save) : { ...(await save()), written: [] };
    return { ...(await this.store.describe(version)), written };
  }

  async review(pack: StoredPack, request: MergeRequest, hangUp: AbortSignal): Promise<MergeReview> {
    const { ref, ...theirs } = await this.content.referredTo(request.onto, 'onto');
    const named = request.edits ? pack.version : await this.content.baseOf(request.base);
    const base =
      named ??
      (ref ? await this.mover.likelyBase(ref, pack.version, request.partial ?? false) : theirs.version);
    return this.threads.runDraft(
      'reviewMerge',
      [{ base: await this.store.pack(base), mine: pack, theirs }, request],
      hangUp,
    );
  }
}
