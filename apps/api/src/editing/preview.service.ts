import { Injectable } from '@nestjs/common';
import { compareRequestSchema } from '@quintain/contracts';
import type { Change, CompareRequest, PreviewEvent, PreviewPair, PreviewRequest } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import type { Allowance, StoredPack } from '@quintain/store';
import type { StudyPacks } from '@quintain/studies';
import { PackThreads } from '../packs/pack-threads';
import { LiveFights } from './live-fights';

const NOTHING_BEFORE = {
  before: null,
  winRateBefore: null,
  survivalBefore: null,
  memberSurvivalBefore: undefined,
  whileAlive: undefined,
  difference: null,
  ci95: null,
  verdict: 'inconclusive',
} as const satisfies Partial<Change>;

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
      [before, edits, { builds, encounters, level: terms.level }],
      stale,
    );
    const request = compareRequestSchema.parse(terms);
    const fight = async (pair: PreviewPair): Promise<PreviewEvent> => {
      const compare = (packs: StudyPacks): Promise<Change | Refusal> =>
        this.compare({ ...request, builds: [pair.build], encounters: [pair.encounter] }, packs, stale);
      const change = await compare({ before, after });
      if (!(change instanceof Refusal) && change.diagnostics.every(({ severity }) => severity !== 'error'))
        return { kind: 'change', ...change };
      // What the saved pack lacks or has wrong is no fault of the draft's.
      const alone = await compare({ before: after, after });
      if (alone instanceof Refusal) return { kind: 'refused', ...pair, diagnostics: [...alone.diagnostics] };
      return { kind: 'change', ...alone, ...NOTHING_BEFORE };
    };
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

  private async compare(
    request: CompareRequest,
    packs: StudyPacks,
    stale: AbortSignal,
  ): Promise<Change | Refusal> {
    try {
      return (await this.live.run({ kind: 'compare', request, packs }, stale)).result.changes[0]!;
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }
}
