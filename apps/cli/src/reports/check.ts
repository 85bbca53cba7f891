import { isKnockOn } from '@quintain/catalog';
import { compareText, type Diagnostic } from '@quintain/model';
import { counted } from '@quintain/wording';
import { diagnosticLines } from '../terminal/diagnostics';
import { styled, type Line } from '../terminal/text';

function byPlace(a: Diagnostic, b: Diagnostic): number {
  return (
    compareText(a.file ?? '', b.file ?? '') ||
    (a.line ?? 0) - (b.line ?? 0) ||
    (a.column ?? 0) - (b.column ?? 0)
  );
}

/** Lists what there is to fix, in the order of the files. `pack` says what was checked. */
export function checkReport(diagnostics: readonly Diagnostic[], pack: string): Line[] {
  if (diagnostics.length === 0)
    return [[styled('green', `${pack} is sound:`), ' no errors and no warnings.']];
  const faults = diagnostics.filter((found) => !isKnockOn(found)).sort(byPlace);
  const errors = faults.filter(({ severity }) => severity === 'error').length;
  const tally = `${counted(errors, 'error')}, ${counted(faults.length - errors, 'warning')}.`;
  const knockOns = diagnostics.length - faults.length;
  const rest = knockOns > 0 ? ` They also break ${counted(knockOns, 'reference')}, which --json lists.` : '';
  return [...diagnosticLines(faults), '', [styled(errors > 0 ? 'red' : 'yellow', tally), rest]];
}
