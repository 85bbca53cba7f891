import type { SolveResult } from '@quintain/contracts';
import { counted, margin } from '@quintain/wording';
import { left, right, section, table } from '../terminal/table';
import { styled, type Line } from '../terminal/text';
import { footer, metricFormat, metricName, title, warningLines } from './common';

const SCORED = 'Deaths and timeouts count against these figures. `plain` is what a simulation shows.';

export function solveReport(result: SolveResult): Line[] {
  const { build, encounter, knob, metric, target, value, achieved, ci95, iterations, seed } = result;
  const format = metricFormat(metric);
  const name = metricName(metric);
  const solved = result.status === 'solved';
  const gives = achieved === null ? '' : ` gives ${name} ${format(achieved)} ${margin(ci95 ?? 0, format)}`;
  const tried = table(result.tried, [
    right('value', (trial) => (trial.value === value ? styled('bold', String(value)) : String(trial.value))),
    right(name, (trial) => (trial.achieved === null ? 'none' : format(trial.achieved))),
    left('', (trial) => (trial.ci95 === null ? '' : styled('dim', margin(trial.ci95, format)))),
    right('plain', ({ plain, achieved }) =>
      typeof plain === 'number' && plain !== achieved ? format(plain) : '',
    ),
  ]);
  return [
    title(`${build} against ${encounter}, aiming for ${name} ${format(target)}`, `seed ${seed}`),
    '',
    ...(solved ? [] : [['  ', styled('yellow', result.message)]]),
    [solved ? '  ' : '  The closest: ', styled('bold', `${knob}=${value}`), gives],
    ...(result.tried.some(({ plain = null, achieved }) => plain !== null && plain !== achieved)
      ? [['  ', styled('dim', SCORED)]]
      : []),
    ...section('Tried', tried, `${counted(iterations, 'fight')} each`),
    ...warningLines(result.warnings),
    ...footer(result),
  ];
}
