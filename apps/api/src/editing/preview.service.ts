import { Injectable } from '@nestjs/common';
import { compareRequestSchema } from '@quintain/contracts';
import type { Change, CompareRequest, PreviewEvent, PreviewPair, PreviewRequest } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import type { Allowance, StoredPack } from '@quintain/store';
import type { StudyPacks } from '@quintain/studies';
import { PackThreads } from '../packs/pack-threads';
import { LiveFights } from './live-fights';

/** Compares a draft with its version, a pair at a time. */
@Injectable()
export class PreviewService {
  constructor(
    private readonly live: LiveFights,
    private readonly threads: PackThreads,
  ) {}

  /** Makes its refusals before the first event. */
  async open(
    before: StoredPack,
    { edits, builds, encounters, ...terms }: PreviewRequest,
    hangUp: AbortSignal,
    allowance: Allowance | undefined,
  ): Promise<AsyncGenerator<PreviewEvent>> {
    const stale = await this.live.admit(hangUp, allowance);
    const { after, ...plan } = await this.threads.runDraft(
      'planPreview',
      [before, edits, { builds, encounters }],
      stale,
    );
    const request = compareRequestSchema.parse(terms);
    const fight = (pair: PreviewPair): Promise<PreviewEvent> =>
      this.compare(
        { ...request, builds: [pair.build], encounters: [pair.encounter] },
        { before, after },
        stale,
      ).then(
        (change) => ({ kind: 'change', ...change }),
        (error: unknown) => {
          if (error instanceof Refusal)
            return { kind: 'refused', ...pair, diagnostics: [...error.diagnostics] };
          throw error;
        },
      );
    return (async function* () {
      try {
        yield { kind: 'plan', ...plan };
        for (const pair of plan.pairs) yield await fight(pair);
        yield { kind: 'done' };
      } catch (error) {
        if (!stale.aborted) throw error;
      }
    })();
  }

  private async compare(request: CompareRequest, packs: StudyPacks, stale: AbortSignal): Promise<Change> {
    const { result } = await this.live.run({ kind: 'compare', request, packs }, stale);
    return result.changes[0]!;
  }
}
