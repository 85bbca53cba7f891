import { basename, resolve } from 'node:path';
import { ConflictException, Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { DEFAULT_REF, type Folder } from '@quintain/contracts';
import { Refusal, type Diagnostic } from '@quintain/model';
import { repeat } from '@quintain/platform';
import { writePackFiles } from '@quintain/runtime';
import { ContentStore, RefStore, type CheckedPack, type PackFiles, type StoredPack } from '@quintain/store';
import { Mutex } from 'async-mutex';
import { RefMover, type Arrived } from '../content/ref-mover';
import { PackThreads } from '../packs/pack-threads';

/** Looking, unlike being told, works through links, mounts and a folder that is replaced whole. */
const LOOK_SECONDS = 0.25;
/** The only kind of file that a save makes: one named for a section. */
const NEW_FILE = /^[a-zA-Z]+\.yaml$/;
const MOST_NAMED = 10;

/** No request may name a file to write. A lone file has one version under any name, so it keeps its own. */
function underOwnNames(own: PackFiles, saved: PackFiles): PackFiles {
  const [names, paths] = [Object.keys(own), Object.keys(saved)];
  if (names.length === 1 && paths.length === 1) return { [names[0]!]: saved[paths[0]!]! };
  const stranger = paths.find((path) => !Object.hasOwn(own, path) && !NEW_FILE.test(path));
  if (stranger !== undefined) throw new Error(`It has no file ${JSON.stringify(stranger)}.`);
  return saved;
}

/** Brings each change of a folder into `main`, and writes saves back while `main` holds just what the folder does. */
@Injectable()
export class FollowedFolder implements OnModuleDestroy {
  private readonly logger = new Logger(FollowedFolder.name);
  private readonly turn = new Mutex();
  private path: string | undefined;
  private held: StoredPack | undefined;
  private faults: readonly Diagnostic[] = [];
  private notice: string | null = null;
  private readonly stamps: { seen?: string; read?: string } = {};
  private stop: (() => Promise<void>) | undefined;

  constructor(
    private readonly store: ContentStore,
    private readonly refs: RefStore,
    private readonly mover: RefMover,
    private readonly threads: PackThreads,
  ) {}

  /** Throws a `Refusal` if the pack cannot be read to begin with. */
  async follow(fileOrFolder: string): Promise<void> {
    this.path = resolve(fileOrFolder);
    const pack = await this.threads.run('readFolder', this.path);
    await this.read(pack);
    if ((await this.refs.versionOf(DEFAULT_REF)) !== pack.version)
      this.logger.warn(
        `main has changes that ${this.path} lacks, and keeps them. The editor can put it back to the folder.`,
      );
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
      notice: this.notice,
    };
  }

  /** Has `save` move `main`, and writes the result to the folder if `main` was at the folder's version. */
  async saving(save: (held?: StoredPack) => Promise<Arrived>): Promise<Arrived & { written: string[] }> {
    if (this.path === undefined) return { ...(await save()), written: [] };
    return this.turn.runExclusive(async () => {
      await this.read();
      const { held } = this;
      if (this.faults.length > 0 && held?.version === (await this.refs.versionOf(DEFAULT_REF))) {
        throw new ConflictException(
          `The folder has changed and cannot be read, so nothing was saved. ${this.faults[0]!.message}`,
        );
      }
      // The ref goes first, because only it can be put back without touching anyone's files.
      const arrived = await save(held);
      const written =
        held && arrived.previous === held.version ? await this.write(held, arrived.version) : [];
      this.notice = null;
      return { ...arrived, written };
    });
  }

  private async write(held: StoredPack, version: string): Promise<string[]> {
    const { files: saved } = await this.store.pack(version);
    let written: string[];
    try {
      const files = underOwnNames(held.files, saved);
      written = await writePackFiles(this.path!, held.files, files);
      this.held = { version, files };
    } catch (error) {
      const message = 'The save could not be written to the folder.';
      const back = { ref: DEFAULT_REF, version: held.version, base: version, origin: 'folder', message };
      await this.mover.move({ ...back, keep: 'theirs', allowErrors: true });
      throw new ConflictException(`${message} ${(error as Error).message}`);
    }
    await this.refs.noteFolder(DEFAULT_REF, this.path!, version);
    return written;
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

  private async read(known?: CheckedPack): Promise<void> {
    try {
      const pack = known ?? (await this.threads.runDraft('readFolder', [this.path!]));
      if (pack.version !== this.held?.version) await this.bringIn(pack);
      this.held = pack;
      this.faults = [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.faults = error.diagnostics;
      this.logger.warn({ msg: 'The content folder cannot be read, so main stays', diagnostics: this.faults });
    }
  }

  /** Nobody is there to ask, so where both changed a value the folder's is the later one, and the move says so. */
  private async bringIn(pack: CheckedPack): Promise<void> {
    const { version } = pack;
    await this.store.save(pack, {});
    const base = await this.refs.lastFromFolder(DEFAULT_REF, this.path!);
    const [last] = (await this.refs.moves(DEFAULT_REF, { limit: 1 })).items;
    const isSaved = last && last.version !== version && !['starter', 'folder'].includes(last.origin);
    const noticeOf = ({ conflicts }: Arrived): string | undefined => {
      if (base === undefined && isSaved)
        return `The folder replaced version ${last.version}, which was saved here.`;
      if (conflicts.length === 0) return undefined;
      const paths = conflicts.slice(0, MOST_NAMED).map(({ path }) => path);
      const more = conflicts.length > MOST_NAMED ? ` and ${conflicts.length - MOST_NAMED} more` : '';
      return `The folder replaced what was saved here at ${paths.join(', ')}${more}.`;
    };
    const arrived = await this.mover.move(
      { ref: DEFAULT_REF, version, base, origin: 'folder', keep: 'mine', allowErrors: true },
      (move, merged) => this.refs.move({ ...move, message: noticeOf(merged) }),
    );
    await this.refs.noteFolder(DEFAULT_REF, this.path!, version);
    this.notice = noticeOf(arrived) ?? null;
    if (this.notice) this.logger.warn(this.notice);
  }
}
