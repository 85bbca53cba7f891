import type { SuiteResult } from '@quintain/contracts';
import { diagnosticsOf } from '../../terminal/diagnostics';
import { section } from '../../terminal/table';
import { styled, type Line } from '../../terminal/text';
import { footer, title, warningLines } from '../common';
import { causeLabel, causeTexts, countsText, foundLines, groupsOf, OUTCOMES } from './summary';

const STYLES = { pass: 'green', fail: 'red', inconclusive: 'yellow' } as const;

export function suiteReport(result: SuiteResult): Line[] {
  return [
    title(`Suite ${result.suite} ${OUTCOMES[result.verdict]}`, countsText(result)),
    ...groupsOf(result).flatMap(({ heading, checks }) =>
      section(
        heading,
        checks.flatMap((check) => [
          ['  ', styled(STYLES[check.verdict], check.name)],
          ['    ', check.message],
          ...foundLines(check).map((line) => ['      ', line]),
          ...causeTexts(check).map((cause) => [
            '    ',
            styled('dim', `${causeLabel(check).toLowerCase()}: ${cause}`),
          ]),
        ]),
      ),
    ),
    ...warningLines([...diagnosticsOf(result.checks), ...result.warnings]),
    ...footer(result),
  ];
}
