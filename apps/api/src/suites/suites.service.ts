import { ConflictException, Injectable } from '@nestjs/common';
import * as contracts from '@quintain/contracts';
import type { StoredWork, SuiteRequest, SuiteSummary } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import { ContentStore, RefStore, SuiteStore, type NamedContent, type NewRun } from '@quintain/store';
import { LRUCache } from 'lru-cache';
import { ContentService } from '../content/content.service';
import { RefMover } from '../content/ref-mover';
import { PackThreads } from '../packs/pack-threads';
import type { Check, Terms } from '../work/work.service';
import type { PackSuites } from './suites.tasks';

export interface RunRequest extends Omit<SuiteRequest, 'earlier'> {
  readonly content: string;
  /** Instead of the suite's own. */
  readonly baseline?: string;
}

@Injectable()
export class SuitesService {
  private readonly suitesByVersion = new LRUCache<string, PackSuites>({ max: 10_000 });

  constructor(
    private readonly store: SuiteStore,
    private readonly packs: ContentStore,
    private readonly content: ContentService,
    private readonly refs: RefStore,
    private readonly mover: RefMover,
    private readonly threads: PackThreads,
  ) {}

  async suitesOf(version: string): Promise<PackSuites> {
    const suites =
      this.suitesByVersion.get(version) ??
      (await this.threads.run('readSuites', await this.packs.pack(version)));
    this.suitesByVersion.set(version, suites);
    return suites;
  }

  /** Pins the versions of a run. A suite's baseline does not exist until a first run is accepted. */
  async plan({ content: name, baseline: chosen, ...request }: RunRequest): Promise<NewRun> {
    const content = await this.content.referredTo(name, 'content');
    const baseline =
      chosen === undefined
        ? await this.ownBaseline(content.version, request.suite)
        : await this.content.referredTo(chosen, 'baseline');
    const packs = { content: content.version, ...(baseline && { baseline: baseline.version }) };
    const run = await this.store.earlierEngineRun(request.suite);
    if (!run) return { request, content, packs };
    const earlier = contracts.suiteRequestSchema.shape.earlier.parse(run);
    return { request: { ...request, earlier }, content, packs: { ...packs, earlier: run.content } };
  }

  /** Unlike a scheduled run, this is refused if it cannot start: someone is there to read why. */
  async record(request: RunRequest, terms: Terms, check: Check): Promise<StoredWork> {
    const run = await this.plan(request);
    await check({
      kind: 'suite',
      request: run.request,
      packs: await this.packs.packs(run.packs),
    });
    return this.store.create({ ...run, ...terms });
  }

  async accept(run: StoredWork, notes: contracts.AcceptRequest): Promise<contracts.Acceptance> {
    const { suite, set } = run.request as SuiteRequest;
    const refuse = (reason: string): Error =>
      new ConflictException(`This run cannot be accepted: ${reason}.`);
    if (run.status !== 'done') throw refuse(`it is ${run.status}, not done`);
    if (Object.keys(set).length > 0) throw refuse('it was run with overrides, which no version holds');
    const ref = (await this.summaryOf(run.content, suite))?.baseline;
    if (!ref) throw refuse('its suite names no `baseline` to move');
    if ((await this.packs.resolve(ref))?.ref === null)
      throw refuse("its suite's `baseline` is a version, which cannot move");
    const fault = contracts.refNameSchema.safeParse(ref).error?.issues[0];
    if (fault)
      throw Refusal.of(
        'invalid-value',
        `suites.${suite}.baseline`,
        `The suite's baseline is no ref: ${fault.message}.`,
      );
    const base = await this.refs.beforeSavesSince(ref, run.createdAt);
    let acceptance!: contracts.Acceptance;
    await this.mover.move({ ...notes, ref, version: run.content, base, origin: 'accept' }, async (move) => {
      acceptance = await this.store.accept(run, move, notes);
    });
    return acceptance;
  }

  private async summaryOf(version: string, suite: string): Promise<SuiteSummary | undefined> {
    return (await this.suitesOf(version)).suites.find(({ id }) => id === suite);
  }

  private async ownBaseline(version: string, suite: string): Promise<NamedContent | undefined> {
    const name = (await this.summaryOf(version, suite))?.baseline;
    return name ? this.packs.resolve(name) : undefined;
  }
}
