import { Injectable } from '@nestjs/common';
import { sweepRequestSchema } from '@quintain/contracts';
import type { Cell, SweepRequest, Trial, TrialEvent, TrialsRequest } from '@quintain/contracts';
import { goodDirection, parseMetric } from '@quintain/model';
import type { Allowance, StoredPack } from '@quintain/store';
import { LiveFights } from '../editing/live-fights';
import { PackThreads } from '../packs/pack-threads';

/** On paired luck, this many fights already put most choices in their order. */
const GLANCE_ITERATIONS = 50;
const MOST_AT_ONCE = 8;

/** Each trial is a row of a sweep, whose baseline is the build as it stands. */
function sweepOf(request: TrialsRequest, indexes: readonly number[], iterations: number): SweepRequest {
  const { build, encounter, metric, set, seed, trials } = request;
  const axes = [{ rows: indexes.map((label) => ({ label, set: trials[label] })) }];
  return sweepRequestSchema.parse({
    builds: [build],
    encounters: [encounter],
    axes,
    metric,
    set,
    seed,
    iterations,
  });
}

function trialOf(cell: Cell): Trial {
  const { values, iterations, metric, score, scoreVsBaseline, winRate, survival, diagnostics } = cell;
  return {
    kind: 'trial',
    index: values.row as number,
    iterations,
    metric: metric && { value: metric.value, ci95: metric.ci95 },
    score: score?.value ?? null,
    gain: scoreVsBaseline ?? null,
    winRate,
    survival: survival?.mean ?? null,
    diagnostics,
  };
}

/** Fights changes to one build against that build. All get a glance first, and then their full count, best first. */
@Injectable()
export class TrialsService {
  constructor(
    private readonly live: LiveFights,
    private readonly threads: PackThreads,
  ) {}

  /** Makes its refusals before the first event. */
  async open(
    content: StoredPack,
    request: TrialsRequest,
    hangUp: AbortSignal,
    allowance: Allowance | undefined,
  ): Promise<AsyncGenerator<TrialEvent>> {
    const stale = await this.live.admit(hangUp, allowance);
    const whole = sweepOf(request, [...request.trials.keys()], request.iterations);
    await this.threads.run('sweepLayout', whole, { content });
    return this.events(content, request, stale);
  }

  private async *events(
    content: StoredPack,
    request: TrialsRequest,
    stale: AbortSignal,
  ): AsyncGenerator<TrialEvent> {
    const fight = async (indexes: number[], iterations: number): Promise<Trial[]> => {
      const sweep = sweepOf(request, indexes, iterations);
      const { cells } = await this.live.run({ kind: 'sweep', request: sweep, packs: { content } }, stale);
      return cells.map(trialOf);
    };
    const glance = Math.min(GLANCE_ITERATIONS, request.iterations);
    const direction = goodDirection(parseMetric(request.metric));
    try {
      const waiting = [...request.trials.keys()];
      const glanced: Trial[] = [];
      while (waiting.length > 0) {
        const trials = await fight(waiting.splice(0, Math.min(MOST_AT_ONCE, glanced.length + 1)), glance);
        glanced.push(...trials);
        yield* trials;
      }
      const fought = glanced.filter(({ score }) => score !== null && glance < request.iterations);
      for (const { index } of fought.sort((a, b) => direction * (b.score! - a.score!))) {
        yield* await fight([index], request.iterations);
      }
      yield { kind: 'done' };
    } catch (error) {
      if (!stale.aborted) throw error;
    }
  }
}
