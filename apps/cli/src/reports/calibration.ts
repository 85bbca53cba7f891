import type { Calibration, CalibrationCheck } from '@quintain/contracts';
import { calibrationSummary, CHECK_FIGURES, checkGap, checkValue } from '@quintain/wording';
import { left, right, section, table } from '../terminal/table';
import { styled, type Line } from '../terminal/text';
import { title, warningLines } from './common';

function checkTable(checks: readonly CalibrationCheck[]): Line[] {
  return table(checks, [
    left('skill', ({ skill }) => skill),
    left('part', ({ part }) => part ?? ''),
    left('figure', ({ figure }) => CHECK_FIGURES[figure]),
    right('logged', (check) => checkValue(check, check.logged)),
    right('simulated', (check) => checkValue(check, check.simulated)),
    left('', (check) => styled('dim', `± ${checkValue(check, check.margin)}`)),
    left('', (check) => styled(check.verdict === 'differs' ? 'red' : 'dim', checkGap(check))),
  ]);
}

export function calibrationReport(result: Calibration): Line[] {
  const withVerdict = (wanted: string): Line[] =>
    checkTable(result.checks.filter(({ verdict }) => verdict === wanted));
  return [
    title(`The log against ${result.build} in ${result.encounter}`),
    ...section('Differs', withVerdict('differs')),
    ...section('Agrees', withVerdict('agrees')),
    ...warningLines(result.warnings),
    '',
    styled(result.verdict === 'agrees' ? 'green' : 'red', calibrationSummary(result)),
  ];
}
