import { groupBy, withoutRepeats, type Diagnostic } from '@quintain/model';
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

/** Where many rows carry one diagnostic with different figures, it is given once, for the first of them. */
export function firstOfEach<Row extends { readonly diagnostics: readonly Diagnostic[] }>(
  rows: readonly Row[],
  placeOf: (row: Row) => string,
): Diagnostic[] {
  const found = rows.flatMap((row) => row.diagnostics.map((diagnostic) => ({ row, diagnostic })));
  const alike = groupBy(
    found,
    ({ diagnostic }) => diagnostic.path + diagnostic.message.replaceAll(/ [\d.]+%? /g, ' '),
  );
  return [...alike.values()].map(([first, ...others]) => {
    const more = others.length > 0 ? ` (and ${others.length} more)` : '';
    return { ...first!.diagnostic, message: `${placeOf(first!.row)}${more}: ${first!.diagnostic.message}` };
  });
}
