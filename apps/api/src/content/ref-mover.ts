import { Injectable } from '@nestjs/common';
import type { Conflict, MergeChoices, RefChange } from '@quintain/contracts';
import type { Diagnostic } from '@quintain/model';
import { ContentStore, RefConflict, RefStore, type RefMoveRequest } from '@quintain/store';
import { Mutex } from 'async-mutex';
import { PackThreads } from '../packs/pack-threads';
import type { MergeTerms } from './merging.tasks';

/** Each retry means that another process has moved the ref, so only a very busy one runs out of them. */
const MOST_TRIES = 50;
/** How far back in a ref's history the version that an upload began from is looked for. */
const MOST_CANDIDATES = 50;

export interface Arrival extends RefChange, MergeChoices, Omit<MergeTerms, 'keep'> {
  readonly ref: string;
  readonly version: string;
  readonly origin: string;
  /** The version that the work began on. Without it, the work replaces whatever the ref holds. */
  readonly base?: string;
}

export interface Arrived {
  readonly version: string;
  /** Where the ref was. */
  readonly previous: string | undefined;
  /** Those that `keep` settled. */
  readonly conflicts: readonly Conflict[];
}

export class MergeRefused extends Error {
  constructor(
    { ref, version }: Arrival,
    readonly conflicts: readonly Conflict[],
    readonly diagnostics: readonly Diagnostic[],
  ) {
    const paths = conflicts.slice(0, 5).map(({ path }) => path);
    const cause = paths.length > 0 ? `both changed ${paths.join(', ')}` : 'together the changes have errors';
    super(
      `The ref ${ref} has moved since this work began, and ${cause}. It was left as it is, and the work is stored as version ${version}.`,
    );
  }
}

/** Every move of a ref comes through here, so that none erases what was saved since its work began. */
@Injectable()
export class RefMover {
  /** Saves to one process wait for each other, and do not merge the same things twice. */
  private readonly turns = new Map<string, Mutex>();

  constructor(
    private readonly store: ContentStore,
    private readonly refs: RefStore,
    private readonly threads: PackThreads,
  ) {}

  /** Throws `RefConflict` if the ref is not at `previous`, and `MergeRefused`. `record` may add to the move. */
  async move(
    arrival: Arrival,
    record: (move: RefMoveRequest, merged: Arrived) => Promise<unknown> = (move) => this.refs.move(move),
  ): Promise<Arrived> {
    const { ref, origin, message, commit } = arrival;
    const turn = this.turns.get(ref) ?? new Mutex();
    this.turns.set(ref, turn);
    try {
      return await turn.runExclusive(async () => {
        for (let tries = 1; ; tries++) {
          const arrived = await this.merged(arrival, await this.refs.versionOf(ref));
          const { version, previous = null } = arrived;
          try {
            await record({ ref, origin, message, commit, version, previous }, arrived);
            return arrived;
          } catch (error) {
            if (!(error instanceof RefConflict) || tries === MOST_TRIES) throw error;
          }
        }
      });
    } finally {
      if (!turn.isLocked()) this.turns.delete(ref);
    }
  }

  /** The version in the ref's history that these files are closest to. Of equals the oldest, which hides no change. */
  async likelyBase(ref: string, version: string, partial: boolean): Promise<string> {
    const { items } = await this.refs.moves(ref, { limit: MOST_CANDIDATES });
    const pack = await this.store.pack(version);
    let closest = { version, distance: Infinity };
    for (const candidate of new Set(items.map((move) => move.version))) {
      const distance = await this.threads.run('linesApart', await this.store.pack(candidate), pack, partial);
      if (distance <= closest.distance) closest = { version: candidate, distance };
    }
    return closest.version;
  }

  private async merged(arrival: Arrival, current: string | undefined): Promise<Arrived> {
    const { ref, version, base, previous, keep, partial, layout, allowErrors } = arrival;
    if (previous !== undefined && previous !== current && version !== current)
      throw new RefConflict(ref, previous, current);
    const onto = current ?? base;
    if (base === undefined || (!partial && (onto === base || onto === version)))
      return { version, previous: current, conflicts: [] };

    const packs = await this.store.packs({ base, mine: version, theirs: onto! });
    const { pack, conflicts, errors } = await this.threads.runDraft('mergeVersions', [
      packs,
      { keep, partial, layout },
    ]);
    const open = conflicts.filter(({ kept }) => !kept);
    if (open.length > 0) throw new MergeRefused(arrival, open, []);
    if (errors.length > 0 && !allowErrors) throw new MergeRefused(arrival, [], errors);
    await this.store.save(pack, arrival);
    return { version: pack.version, previous: current, conflicts };
  }
}
