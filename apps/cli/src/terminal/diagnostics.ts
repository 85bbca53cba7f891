import { withoutRepeats, type Diagnostic } from '@quintain/model';
import { styled, type Line } from './text';

/** A place is written `file:line:column`, which editors and terminals turn into a link. */
export function diagnosticLines(diagnostics: readonly Diagnostic[]): Line[] {
  return diagnostics.flatMap(({ severity, code, message, path, file, line, column }) => {
    const label = styled(severity === 'error' ? 'red' : 'yellow', severity);
    const place = [file, line, column].filter((part) => part !== undefined).join(':');
    const where = [place, path].filter((part) => part !== '').join('  ');
    if (where === '') return [[label, ': ', message]];
    return [
      [label, ': ', styled('bold', where), styled('dim', `  [${code}]`)],
      ['  ', message.startsWith(`${path}: `) ? message.slice(path.length + 2) : message],
    ];
  });
}

/** Each once, though many cells or pairs may carry it. */
export function diagnosticsOf(
  rows: readonly { readonly diagnostics: readonly Diagnostic[] }[],
): Diagnostic[] {
  return withoutRepeats(rows.flatMap((row) => row.diagnostics));
}
