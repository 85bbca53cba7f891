import type { WeightsRequest } from '@quintain/contracts';
import { orRefusal, parseMetric, Refusal, type Diagnostic, type Metric } from '@quintain/model';
import { readingOf, resultWarnings, scoreOf, scoreReading } from '@quintain/simulation';
import { combine, difference, exactEstimate, halfWidth, ratio } from '@quintain/statistics';
import { AskList } from '../ask-list';
import { linkMatchup, type Matchup } from '../matchup';
import type { Question } from '../script/script';
import type { Overrides, PackSet } from '../pack-set';
import type { Point } from './curve';
import { turned, type Dial } from './dials';

export interface Baseline {
  readonly value: number;
  readonly ci95: number;
  readonly isScore: boolean;
  /** Whether any fight lasted until the time ran out. */
  readonly timesOut: boolean;
  readonly warnings: Diagnostic[];
}

/** Weighs a build under some overrides, with and without more of a stat, on the same luck. */
export class Scale {
  private readonly plain: Matchup;
  private readonly metric: Metric;
  private readonly name: string;

  constructor(
    private readonly request: WeightsRequest,
    private readonly packSet: PackSet,
    private readonly set: Overrides,
    /** Where the overrides move the metric a little, changes are scaled to this figure of it. */
    private readonly anchor?: number,
  ) {
    this.plain = linkMatchup(packSet.catalog(set), request.party ?? request.build, request.encounter);
    this.metric = parseMetric(request.metric);
    this.name = this.plain.scenarioKey;
  }

  baseline(iterations: number): Question<Baseline> {
    const { warnings, members, path } = this.plain;
    return {
      key: `${this.name}/${iterations}`,
      asks: () => this.asksOf(iterations),
      read: ([tally]) => {
        if (tally!.failure) throw new Refusal(tally!.failure);
        const { value, halfWidth: ci95 } = scoreReading(tally!, this.metric);
        const timesOut = tally!.won + tally!.lost < tally!.to;
        const isScore = Math.abs((readingOf(tally!, this.metric)?.value ?? 0) - value) > 1e-9 * value;
        return {
          value,
          ci95,
          isScore,
          timesOut,
          warnings: [...warnings, ...resultWarnings(tally!, members, path)],
        };
      },
    };
  }

  /** Null if the build cannot have that much, or cannot fight with it. */
  point(dial: Dial, amount: number, iterations: number): Question<Point | null> {
    return {
      key: `${this.name}/${iterations}/${JSON.stringify(dial)}/${amount}`,
      asks: () => {
        const matchup = orRefusal(() => turned(this.request, this.packSet, this.set, dial, amount));
        return matchup instanceof Refusal ? [] : this.asksOf(iterations, matchup);
      },
      read: (tallies) => {
        if (tallies.length === 0 || tallies.some(({ failure }) => failure)) return null;
        const [plain, own] = tallies.map((tally) => scoreOf(tally, this.metric));
        const gap =
          this.anchor && plain!.value > 0
            ? combine([this.anchor, difference(ratio(own!, plain!), exactEstimate(1))])
            : difference(own!, plain!);
        return { amount, difference: gap.value, ci95: halfWidth(gap) };
      },
    };
  }

  private asksOf(iterations: number, other?: Matchup): AskList['asks'] {
    const list = new AskList(this.request.seed, [this.metric.series], { iterations });
    list.add(this.plain, other ? 'reference' : 'cell');
    if (other) list.add(other);
    return list.asks;
  }
}
