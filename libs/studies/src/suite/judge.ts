import type { Check, SuiteRequest, Verdict } from '@quintain/contracts';
import { parseMetric, withoutRepeats } from '@quintain/model';
import type { Tally } from '@quintain/simulation';
import { comparable, type Estimate } from '@quintain/statistics';
import { inBaseline, type AskedCheck } from './ask';
import { exactly, measureDrift, measureMetric, measureSpread, verdictOf, type Measure } from './measures';
import { watchedIn, watchedInStored, type Watched } from './pair-result';
import type { Plan } from './plan';
import { measureWatched } from './watching';
import { assertionText, driftText, foundText, lackText, nameOf, sentenceOf, spreadText } from './wording';

/** What the fights showed. With no measure, the check fails. */
interface Finding {
  readonly text: string;
  /** Where it is not the plan's own. */
  readonly metric?: string;
  readonly measure?: Measure;
  readonly before?: number;
  readonly after?: number;
}

function findMove(metric: keyof Watched, before: Estimate, after: Estimate, alpha: number): Finding {
  const measure = measureDrift(before, after, alpha);
  const [from, to] = comparable(before, after);
  return { metric, measure, before: from, after: to, text: driftText(metric, measure, from, to) };
}

const WORST_FIRST: readonly Verdict[] = ['fail', 'inconclusive', 'pass'];

/** DPS and survival must both hold. The figures are those of the one that decides, and the text has both. */
function findDrift(plan: Plan, before: Watched, after: Watched, alpha: number): Finding {
  if (!before.survival || !after.survival || (before.survival.value === 1 && after.survival.value === 1)) {
    return findMove('dps', before.dps, after.dps, alpha);
  }
  const rank = ({ measure }: Finding): number => WORST_FIRST.indexOf(verdictOf(measure!, plan));
  const findings = [
    findMove('dps', before.dps, after.dps, alpha / 2),
    findMove('survival', before.survival, after.survival, alpha / 2),
  ].sort((a, b) => rank(a) - rank(b));
  return { ...findings[0]!, text: findings.map(({ text }) => text).join('; ') };
}

function findEngineDrift(plan: Plan, tally: Tally, request: SuiteRequest, alpha: number): Finding {
  const { engine, results } = request.earlier!;
  const [before, after] = [watchedInStored(results[plan.earlier!]!), watchedIn(tally)];
  const [value, now] = comparable(before.dps, after.dps);
  if (value === now && (!before.survival || before.survival.value === after.survival?.value)) {
    return {
      measure: exactly(0),
      before: value,
      after: value,
      text: `The result is that of engine ${engine}`,
    };
  }
  const finding = findDrift(plan, before, after, alpha);
  return { ...finding, text: `On the same content, since engine ${engine}, ${finding.text}` };
}

function findMetric({ plan, candidates }: AskedCheck, tallies: readonly Tally[], alpha: number): Finding {
  const readings = tallies.map((tally, at) =>
    plan.watching
      ? measureWatched(tally, plan.watching, candidates![at]!, alpha / tallies.length)
      : (measureMetric(tally, parseMetric(plan.metric), alpha / tallies.length) ?? 'won no fight'),
  );
  const lacking = readings.findIndex((reading) => typeof reading === 'string');
  if (lacking >= 0) return { text: lackText(plan, plan.builds[lacking]!, readings[lacking] as string) };
  const measures = readings as Measure[];
  if (plan.kind !== 'spread') return { measure: measures[0], text: assertionText(plan, measures[0]!) };
  const measure = measureSpread(measures);
  return { measure, text: spreadText(plan, measure, measures) };
}

function find(
  asked: AskedCheck,
  fought: readonly Tally[],
  baseline: Tally | undefined,
  request: SuiteRequest,
  alpha: number,
): Finding {
  const { plan } = asked;
  if (plan.kind === 'engine') return findEngineDrift(plan, fought[0]!, request, alpha);
  if (plan.kind === 'drift') {
    if (baseline) return findDrift(plan, watchedIn(baseline), watchedIn(fought[0]!), alpha);
    return { measure: exactly(0), text: 'No edit reaches it' };
  }
  const finding = findMetric(asked, fought, alpha);
  return plan.kind === 'runs'
    ? { ...finding, text: `${finding.text}, with no baseline to drift from` }
    : finding;
}

function finite(value: number | undefined): number | null {
  return value !== undefined && Number.isFinite(value) ? value : null;
}

/** `alpha` is the error that this check may spend at this look. */
export function judgeCheck(
  asked: AskedCheck,
  tallies: readonly Tally[],
  request: SuiteRequest,
  alpha: number,
): Check {
  const { plan, causes, found } = asked;
  const { kind, encounter, level, rival, watching, atLeast, atMost } = plan;
  const fought = asked.places.map((place) => tallies[place]!);
  const baseline = asked.baseline === undefined ? undefined : tallies[asked.baseline];
  const diagnostics = withoutRepeats([
    ...asked.refusals,
    ...fought.flatMap(({ failure = [] }) => failure),
    ...inBaseline(baseline?.failure ?? []),
  ]);
  const error = diagnostics.find(({ severity }) => severity === 'error');
  const {
    measure,
    text,
    before,
    after,
    metric = plan.metric,
  }: Finding = error ? { text: '' } : find(asked, fought, baseline, request, alpha);
  const verdict = measure ? verdictOf(measure, plan) : 'fail';
  const iterations = error || (kind === 'drift' && !baseline) ? 0 : fought[0]!.to;
  const contentOrNone = causes.length > 0 ? 'content' : null;
  return {
    name: nameOf(plan),
    kind,
    build: kind === 'spread' ? null : plan.builds[0]!,
    encounter,
    ...(level !== undefined && { level }),
    ...(rival !== undefined && { rival }),
    ...(watching?.watch ?? { metric }),
    verdict,
    message:
      error?.message ??
      sentenceOf(text, verdict, iterations) + (found && verdict !== 'pass' ? foundText(found) : ''),
    value: finite(measure?.value),
    low: finite(measure?.low),
    high: finite(measure?.high),
    atLeast,
    atMost,
    before: finite(before),
    after: finite(after),
    iterations,
    causedBy: kind === 'engine' ? 'engine' : contentOrNone,
    causes,
    diagnostics,
    ...(found && { found }),
  };
}
