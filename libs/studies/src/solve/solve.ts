import type { SolveRequest, SolveResult } from '@quintain/contracts';
import { parseMetric, Refusal, type Diagnostic } from '@quintain/model';
import { estimateOf, resultWarnings, scoreOf, scoreReading } from '@quintain/simulation';
import { AskList } from '../ask-list';
import { knobAt, type Knob } from '../knob';
import { linkMatchup, type Matchup } from '../matchup';
import type { PackSet } from '../pack-set';
import type { Study } from '../study';
import { bracket, closest, miss, refine, survey, turnsBack, type Probe } from './search';

/** Each round at least halves the bracket. */
const MOST_ROUNDS = 40;
/** A target counts as met within this share of it, or within the interval if that is wider. */
const CLOSE_ENOUGH = 0.001;

interface State {
  readonly probes: Probe[];
  /** Values at which the metric had none, as when no fight is won. */
  readonly blanks: number[];
  /** For each value that was tried. */
  readonly warnings: [held: number, warnings: Diagnostic[]][];
  asked: number[];
  round: number;
}

function knobOf(request: SolveRequest, packSet: PackSet): Knob {
  return knobAt(packSet.catalog(request.set), request.knob);
}

function matchupAt(held: number, knob: Knob, request: SolveRequest, packSet: PackSet): Matchup {
  const catalog = packSet.catalog({ ...request.set, [request.knob]: knob.write(held) });
  return linkMatchup(catalog, request.build, request.encounter);
}

function explain(
  probes: readonly Probe[],
  knob: Knob,
  request: SolveRequest,
): Pick<SolveResult, 'status' | 'message'> {
  const { metric, value: target } = request.target;
  const range = `between ${request.between[0]} and ${request.between[1]}`;
  if (probes.length === 0) {
    return { status: 'out-of-reach', message: `No fight was won ${range}, so there is no ${metric}.` };
  }
  const gives = ({ held, estimate, plain }: Probe): string => {
    const [counted, measured] = [estimate.value, plain].map((value) => Number(value.toPrecision(6)));
    const why =
      counted === measured ? '' : ` (${measured} before deaths and timeouts are counted against it)`;
    return `${knob.write(held)} gives ${metric} ${counted}${why}`;
  };
  const best = closest(probes, target);
  const ends = bracket(probes, target);
  const met = miss(best, target) <= Math.max(best.ci95, Math.abs(target) * CLOSE_ENOUGH);
  if (turnsBack(probes)) {
    const found = met ? 'Other values may meet the target too' : 'No value that was tried meets the target';
    return {
      status: 'not-monotonic',
      message: `${metric} both rises and falls ${range}. ${found}: ${gives(best)}.`,
    };
  }
  if (met) return { status: 'solved', message: `${gives(best)}.` };
  if (!ends)
    return {
      status: 'out-of-reach',
      message: `${target} is out of reach ${range}. At best, ${gives(best)}.`,
    };
  return {
    status: 'between-steps',
    message: `${metric} jumps past ${target}: ${ends.map(gives).join(', and ')}.`,
  };
}

function finish(
  { probes, blanks, warnings }: State,
  knob: Knob,
  request: SolveRequest,
  packSet: PackSet,
): Omit<SolveResult, 'timing'> {
  const { build, encounter, seed, iterations, target } = request;
  const row = (probe: Pick<Probe, 'held'> & Partial<Probe>): SolveResult['tried'][number] => ({
    value: knob.write(probe.held),
    achieved: probe.estimate?.value ?? null,
    ci95: probe.ci95 ?? null,
    plain: probe.plain ?? null,
  });
  const tried = [...probes, ...blanks.map((held) => ({ held }))].sort((a, b) => a.held - b.held);
  const best = probes.length > 0 ? closest(probes, target.value) : tried[0]!;
  return {
    ...packSet.versions(),
    build,
    encounter,
    knob: request.knob,
    metric: target.metric,
    target: target.value,
    seed,
    iterations,
    ...explain(probes, knob, request),
    ...row(best),
    tried: tried.map(row),
    warnings: new Map(warnings).get(best.held)!,
  };
}

export const solve: Study<SolveRequest, State, SolveResult> = {
  start(request, packSet) {
    const knob = knobOf(request, packSet);
    const ends = request.between.map((end, index) => knob.read(end, `between.${index}`));
    if (ends[0] === ends[1])
      throw Refusal.of('invalid-value', 'between', 'The two ends of the range are equal.');
    for (const end of ends) matchupAt(end, knob, request, packSet);
    return {
      probes: [],
      blanks: [],
      warnings: [],
      asked: survey(knob, Math.min(...ends), Math.max(...ends)),
      round: 0,
    };
  },

  advance(state, tallies, request, packSet) {
    const knob = knobOf(request, packSet);
    const metric = parseMetric(request.target.metric);
    tallies.forEach((tally, place) => {
      if (tally.failure) throw new Refusal(tally.failure);
      const [held, estimate] = [state.asked[place]!, scoreOf(tally, metric)];
      const plain = estimateOf(tally, metric)?.value;
      if (plain !== undefined) {
        state.probes.push({ held, estimate, plain, ci95: scoreReading(tally, metric).halfWidth });
      } else state.blanks.push(held);
      const { warnings, members, path } = matchupAt(held, knob, request, packSet);
      state.warnings.push([held, [...warnings, ...resultWarnings(tally, members, path)]]);
    });
    state.probes.sort((a, b) => a.held - b.held);
    if (state.round > 0) {
      state.asked = refine(knob, state.probes, request.target.value).filter(
        (held) => !state.blanks.includes(held),
      );
    }
    if (state.asked.length === 0 || state.round === MOST_ROUNDS)
      return { result: finish(state, knob, request, packSet) };

    const list = new AskList(request.seed, [metric.series], request);
    for (const held of state.asked) list.add(matchupAt(held, knob, request, packSet));
    const left = 1 / 3 ** state.round++;
    return { state, asks: list.asks, progress: [1 - left, 1 - left / 3] };
  },
};
