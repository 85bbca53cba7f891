import type { Diagnostic } from '@quintain/model';
import { diagnosticLines } from '../terminal/diagnostics';
import { counted } from '../terminal/numbers';
import { styled, type Line } from '../terminal/text';

export function checkReport(diagnostics: readonly Diagnostic[]): Line[] {
  if (diagnostics.length === 0)
    return [[styled('green', 'The pack is sound:'), ' no errors and no warnings.']];
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const tally = `${counted(errors, 'error')}, ${counted(diagnostics.length - errors, 'warning')}.`;
  return [...diagnosticLines(diagnostics), '', styled(errors > 0 ? 'red' : 'yellow', tally)];
}
