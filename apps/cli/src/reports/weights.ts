import type { Weight, WeightsResult } from '@quintain/contracts';
import { buildInParty, margin, percent, signed, weightFormat, weightName } from '@quintain/wording';
import { bar } from '../terminal/charts';
import { left, right, section, table } from '../terminal/table';
import { styled, type Line } from '../terminal/text';
import { footer, metricFormat, metricName, title, unitOf, warningLines } from './common';

type Format = (value: number) => string;

function curveLines(weight: Weight, format: Format): Line[] {
  const top = Math.max(...weight.curve.map(({ difference }) => Math.abs(difference)));
  const rows = table(weight.curve.slice(1), [
    right('', ({ amount }) => `+${amount}${weight.per === 1 ? '' : '%'}`),
    right('', ({ difference }) => signed(difference, format)),
    left('', ({ ci95 }) => styled('dim', margin(ci95, format))),
    left('', ({ difference }) => bar(Math.abs(difference) / top, 32)),
  ]);
  return section(`Curve of ${weightName(weight).replace(/^\S+ /, '')}`, rows, weight.bend?.message);
}

export function weightsReport(result: WeightsResult, curve?: string): Line[] {
  const { encounter, metric, weights, inert, durationSpread, seed } = result;
  const largest = Math.max(0, ...weights.map(({ difference }) => Math.abs(difference)));
  const [name, format, whole] = [
    metricName(metric.name) + (metric.isScore ? ' score' : ''),
    weightFormat(unitOf(metric.name), largest),
    metricFormat(metric.name),
  ];
  const rows = table(weights, [
    left('', weightName),
    right(name, ({ difference }) => signed(difference, format)),
    left('', ({ ci95 }) => styled('dim', margin(ci95, format))),
    left('', ({ difference }) => bar(Math.abs(difference) / largest)),
    left('', ({ bend }) => styled('yellow', bend?.message ?? '')),
  ]);
  const curves = weights.filter(({ stat }) => stat.toLowerCase() === curve?.toLowerCase());
  const varied = durationSpread > 0 ? `with the fight's length varied by ±${percent(durationSpread)}` : '';
  return [
    title(
      `${buildInParty(result)} against ${encounter}: ${name} ${whole(metric.value)} ${margin(metric.ci95, whole)}`,
      `seed ${seed}`,
    ),
    ...(weights.length > 0
      ? section('What one more point is worth', rows, varied)
      : ['', `No stat moves ${name} here.`]),
    ...curves.flatMap((weight) => curveLines(weight, format)),
    ...(curve !== undefined && curves.length === 0
      ? ['', `${curve} is not among these stats, so it has no curve.`]
      : []),
    ...section('No effect', [inert.length > 0 ? `  ${inert.join(', ')}` : '']),
    ...warningLines(result.warnings),
    ...footer(result),
  ];
}
