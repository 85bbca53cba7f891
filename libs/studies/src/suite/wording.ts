// A check's name and message, which every report shares.
import type { Check, Verdict } from '@quintain/contracts';
import { checkUnit } from '@quintain/model';
import type { Measure } from './measures';
import type { Plan } from './plan';

type Format = (value: number) => string;

function digits(value: number, count: number): string {
  if (!Number.isFinite(value)) return '∞';
  // Rounding dust in a difference would otherwise show as 2e-14.
  return String(Math.abs(value) < 1e-9 ? 0 : Number(value.toPrecision(count)));
}

const amount: Format = (value) => digits(value, 6);
const share: Format = (value) => `${digits(100 * value, 4)}%`;
const change: Format = (value) => `${value >= 1e-11 ? '+' : ''}${share(value)}`;

function formatOf(metric: string): Format {
  const unit = checkUnit(metric);
  return (value) => amount(unit === '%' ? 100 * value : value) + unit;
}

function limitsText({ kind, metric, atLeast, atMost }: Plan): string {
  if (kind === 'drift' || kind === 'engine') return `within ${share(atMost!)}`;
  const format = kind === 'spread' ? share : formatOf(metric);
  if (atLeast === null) return `at most ${format(atMost!)}`;
  return atMost === null ? `at least ${format(atLeast)}` : `between ${format(atLeast)} and ${format(atMost)}`;
}

function figureName({ metric, watching }: Plan): string {
  if (!watching) return metric;
  const on = watching.holder ?? (watching.side && `the ${watching.side}`);
  const { watch } = watching;
  return `${metric} of ${watch.metric === 'uptime' ? watch.status : watch.skill}${on ? ` on ${on}` : ''}`;
}

export function placeName({ encounter, rival, level }: Pick<Plan, 'encounter' | 'rival' | 'level'>): string {
  return `${encounter}${rival === undefined ? '' : ` against ${rival}`}${level === undefined ? '' : ` at level ${level}`}`;
}

export function lackText(plan: Plan, build: string, reason: string): string {
  return plan.watching
    ? `${build} has no one ${figureName(plan)}: ${reason}`
    : `${build} ${reason}, so it has no ${plan.metric}`;
}

export function nameOf(plan: Plan): string {
  const { kind, builds } = plan;
  const [place, metric] = [placeName(plan), figureName(plan)];
  if (kind === 'spread')
    return `${place}: spread of ${plan.search ? 'the best ' : ''}${metric} ${limitsText(plan)}`;
  const pair = `${plan.search ? 'the best from ' : ''}${builds[0]} in ${place}`;
  if (kind === 'runs') return `${pair}: runs`;
  const subject = { drift: 'drift', engine: 'engine drift', assertion: metric }[kind];
  return `${pair}: ${subject} ${limitsText(plan)}`;
}

function measureText({ value, low, high }: Measure, format: Format): string {
  return format(low) === format(high)
    ? format(value)
    : `${format(value)} (${format(low)} to ${format(high)})`;
}

export function assertionText({ metric }: Plan, measure: Measure): string {
  return `${metric} is ${measureText(measure, formatOf(metric))}`;
}

export function driftText(metric: string, measure: Measure, before: number, after: number): string {
  const format = formatOf(metric);
  return `${metric} moved ${measureText(measure, change)}, from ${format(before)} to ${format(after)}`;
}

export function spreadText({ builds, metric }: Plan, spread: Measure, measures: readonly Measure[]): string {
  const ranked = measures
    .map(({ value }, index) => ({ value, text: `${builds[index]} (${formatOf(metric)(value)})` }))
    .sort((a, b) => b.value - a.value);
  return `${ranked[0]!.text} is ${measureText(spread, share)} above ${ranked.at(-1)!.text}`;
}

/** So that even a one-line alert says which build broke the limit. */
export function foundText([first, ...others]: NonNullable<Check['found']>): string {
  if (!first || others.length > 0) return '';
  return first.changes.length === 0
    ? ` That is ${first.from} as it is.`
    : ` From ${first.from}: ${first.changes.map(({ message }) => message).join(', ')}.`;
}

export function sentenceOf(text: string, verdict: Verdict, iterations: number): string {
  if (verdict !== 'inconclusive') return `${text}.`;
  return `${text}: too close to the limit to call in ${iterations.toLocaleString('en-US')} fights.`;
}
