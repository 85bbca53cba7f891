import type { Calibration, CalibrationCheck } from '@quintain/contracts';
import { counted, figure, percent, signed, whole } from './figures';

export const CHECK_FIGURES: Readonly<Record<CalibrationCheck['figure'], string>> = {
  rate: 'hits a minute',
  meanHit: 'mean hit',
  critRate: 'crit rate',
  dps: 'DPS',
};

export function checkValue(check: CalibrationCheck, value: number): string {
  return (check.figure === 'critRate' ? percent : figure)(value);
}

/** How the log stands to the simulation. */
export function checkGap({ figure: name, logged, simulated }: CalibrationCheck): string {
  if (name === 'critRate' || logged === simulated) return '';
  if (simulated === 0) return 'only in the log';
  return logged === 0 ? 'not in the log' : signed(logged / simulated - 1, percent);
}

export function calibrationSummary({ checks, fights, iterations }: Calibration): string {
  const differing = checks.filter(({ verdict }) => verdict === 'differs').length;
  const outcome =
    differing === 0 ? `agrees in all ${checks.length}` : `differs in ${differing} of ${checks.length}`;
  return `The log ${outcome} checks, with ${counted(fights, 'fight')} against ${whole(iterations)} simulated.`;
}
