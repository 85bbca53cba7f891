import { basename, resolve } from 'node:path';
import { ConflictException, Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { DEFAULT_REF, type ContentNotes, type Folder, type PackEdit } from '@quintain/contracts';
import { Refusal, type Diagnostic } from '@quintain/model';
import { repeat } from '@quintain/platform';
import { writePackFiles } from '@quintain/runtime';
import { RefStore, type CheckedPack } from '@quintain/store';
import { Mutex } from 'async-mutex';
import { ContentService } from '../content/content.service';
import { PackThreads } from '../packs/pack-threads';

/** Looking, unlike being told, works through links, mounts and a folder that is replaced whole. */
const LOOK_SECONDS = 0.25;

export interface WrittenBack {
  readonly pack: CheckedPack;
  readonly written: string[];
}

/** Keeps `main` at what a folder holds, and writes edits of that version back to it. */
@Injectable()
export class FollowedFolder implements OnModuleDestroy {
  private readonly logger = new Logger(FollowedFolder.name);
  private readonly turn = new Mutex();
  private path: string | undefined;
  private held: CheckedPack | undefined;
  private faults: readonly Diagnostic[] = [];
  private readonly stamps: { seen?: string; read?: string } = {};
  private stop: (() => Promise<void>) | undefined;

  constructor(
    private readonly content: ContentService,
    private readonly refs: RefStore,
    private readonly threads: PackThreads,
  ) {}

  /** Throws a `Refusal` if the pack cannot be read to begin with. */
  async follow(fileOrFolder: string): Promise<void> {
    this.path = resolve(fileOrFolder);
    await this.adopt(await this.threads.run('readFolder', this.path));
    this.stop = repeat('Following the content folder', LOOK_SECONDS, () =>
      this.turn.runExclusive(() => this.look()),
    );
  }

  async onModuleDestroy(): Promise<void> {
    await this.stop?.();
  }

  describe(): Folder {
    return {
      name: this.path === undefined ? null : basename(this.path),
      version: this.held?.version ?? null,
      diagnostics: [...this.faults],
    };
  }

  /**
   * Saves edits of `main` that were made on `version`. Does nothing, and answers undefined, unless the folder
   * holds that version. The edits are laid on the folder's own files, so no request can name a file.
   */
  async save(
    version: string,
    edits: readonly PackEdit[],
    notes: ContentNotes,
  ): Promise<WrittenBack | undefined> {
    const { path } = this;
    if (path === undefined) return undefined;
    return this.turn.runExclusive(async () => {
      await this.read();
      const before = this.held!;
      if (before.version !== version) return undefined;
      if (this.faults.length > 0) {
        throw new ConflictException(
          `The folder has changed and cannot be read, so nothing was saved. ${this.faults[0]!.message}`,
        );
      }
      const pack = await this.threads.runDraft('applyEdits', [before, edits]);
      // The ref goes first, because only it can be put back without touching anyone's files.
      await this.content.save(pack, DEFAULT_REF, { ...notes, previous: version }, 'editor');
      try {
        const written = await writePackFiles(path, before.files, pack.files);
        this.held = pack;
        return { pack, written };
      } catch (error) {
        const message = 'The save could not be written to the folder.';
        await this.refs.move({
          ref: DEFAULT_REF,
          version,
          previous: pack.version,
          origin: 'folder',
          message,
        });
        throw new ConflictException(`${message} ${(error as Error).message}`);
      }
    });
  }

  /** Waits for two looks that agree, so that files are not read while they are being written. */
  private async look(): Promise<void> {
    const stamp = await this.threads.run('packStamp', this.path!);
    const settled = stamp === this.stamps.seen;
    this.stamps.seen = stamp;
    if (!settled || stamp === this.stamps.read) return;
    await this.read();
    this.stamps.read = stamp;
  }

  private async read(): Promise<void> {
    try {
      await this.adopt(await this.threads.runDraft('readFolder', [this.path!]));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.faults = error.diagnostics;
      this.logger.warn({ msg: 'The content folder cannot be read, so main stays', diagnostics: this.faults });
    }
  }

  private async adopt(pack: CheckedPack): Promise<void> {
    if (pack.version !== this.held?.version) await this.content.save(pack, DEFAULT_REF, {}, 'folder');
    this.held = pack;
    this.faults = [];
  }
}
