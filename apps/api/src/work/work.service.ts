import { createHash } from 'node:crypto';
import { BadRequestException, ConflictException, Injectable, NotFoundException } from '@nestjs/common';
import type { Page, RequestOf, StoredWork, WorkKind } from '@quintain/contracts';
import { UNCHECKED_PRIORITY, WorkQueue } from '@quintain/queue';
import { WorkListStore, WorkStore, type Idempotency, type NewWork, type WorkSearch } from '@quintain/store';
import type { StudyInput } from '@quintain/studies';
import { z } from 'zod';
import { ContentService } from '../content/content.service';
import { PackThreads } from '../packs/pack-threads';

const LONGEST_KEY = 255;

export interface Submission<Kind extends WorkKind> {
  readonly kind: Kind;
  readonly request: RequestOf<Kind>;
  readonly title?: string;
  /** The ref or version of each pack, by its role. The work is listed under the last. */
  readonly names: Readonly<Record<string, string>>;
}

/** What a request says of its work apart from the work itself. */
export type Terms = Pick<NewWork, 'idempotency' | 'allowance' | 'title' | 'startedBy'>;

/** Throws the `Refusal` that the work's first step would, if that can be known in time. */
export type Check = (input: StudyInput) => Promise<void>;
export type Recorder = (terms: Terms, check: Check) => Promise<StoredWork>;

export function idempotencyOf(key: string, asked: object): Idempotency {
  if (key === '' || key.length > LONGEST_KEY) {
    throw new BadRequestException(`An Idempotency-Key has from 1 to ${LONGEST_KEY} characters.`);
  }
  return { key, fingerprint: createHash('sha256').update(JSON.stringify(asked)).digest('hex') };
}

/** Work of every kind. Where `kind` may be undefined, that means any. */
@Injectable()
export class WorkService {
  constructor(
    private readonly store: WorkStore,
    private readonly lists: WorkListStore,
    private readonly queue: WorkQueue,
    private readonly content: ContentService,
    private readonly threads: PackThreads,
  ) {}

  /** Has work committed and then queues it, unless this repeats an earlier request. */
  async submit(terms: Terms, hangUp: AbortSignal, record: Recorder): Promise<StoredWork> {
    // Asked first, so that a repeat gets its answer even if the ref has since moved to a pack that refuses it.
    const repeated = terms.idempotency && (await this.store.findRepeated(terms.idempotency));
    if (repeated) return repeated;
    let priority: number | undefined;
    const work = await record(terms, async (input) => {
      if (!(await this.threads.check(input, hangUp))) priority = UNCHECKED_PRIORITY;
    });
    // Committed work is safe, so the answer does not wait for a queue that may be down.
    void this.queue.addStep({ workId: work.id, wave: 0 }, priority);
    return work;
  }

  /** Refuses what can be known to be wrong, and otherwise commits the work. */
  async record<Kind extends WorkKind>(
    { kind, request, names }: Submission<Kind>,
    terms: Terms,
    check: Check,
  ): Promise<StoredWork> {
    const packs = await this.content.referredToAll(names);
    await check({ kind, request, packs });
    const versions = Object.fromEntries(Object.entries(packs).map(([role, { version }]) => [role, version]));
    return this.store.create({
      kind,
      request,
      content: Object.values(packs).at(-1)!,
      packs: versions,
      ...terms,
    });
  }

  async find(kind: WorkKind | undefined, id: string): Promise<StoredWork> {
    const work = z.guid().safeParse(id).success ? await this.store.find(id) : undefined;
    if (work && (kind === undefined || kind === work.kind)) return work;
    throw new NotFoundException(`There is no ${kind ?? 'work'} with the id ${JSON.stringify(id)}.`);
  }

  async list(query: WorkSearch): Promise<Page<StoredWork>> {
    const named =
      query.content === undefined ? undefined : await this.content.referredTo(query.content, 'content');
    return this.lists.page({ ...query, content: named?.version });
  }

  async cancel(kind: WorkKind | undefined, id: string): Promise<StoredWork> {
    await this.find(kind, id);
    await this.store.cancel(id);
    const work = await this.find(kind, id);
    if (work.status === 'canceled') return work;
    throw new ConflictException(`This work has already ended as ${work.status}, so it cannot be canceled.`);
  }

  async delete(kind: WorkKind | undefined, id: string): Promise<void> {
    const { finishedAt } = await this.find(kind, id);
    if (finishedAt === null) throw new ConflictException('This work has not ended. Cancel it first.');
    if (!(await this.store.delete(id)))
      throw new ConflictException('This run was accepted as a baseline, so it stays.');
  }
}
