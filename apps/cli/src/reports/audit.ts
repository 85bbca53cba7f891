import type { AuditResult, Finding } from '@quintain/contracts';
import { counted } from '@quintain/wording';
import type { ScopeOptions, StudyOptions } from '../study-options';
import { section } from '../terminal/table';
import type { Line } from '../terminal/text';
import { followUp, footer, title, warningLines } from './common';

const HEADINGS: Readonly<Record<Finding['kind'], string>> = {
  outlier: 'Outliers',
  synergy: 'Worth far more together',
  mandatory: 'Mandatory supports',
  dead: 'Dead supports',
};

/** The findings, numbered, and then their commands, which are long enough to bury them. */
export function auditReport(result: AuditResult, options: StudyOptions & ScopeOptions): Line[] {
  const { combinations, unconfirmed, seed } = result;
  const { build, encounter } = options;
  const findings = Object.keys(HEADINGS)
    .flatMap((kind) => result.findings.filter((finding) => finding.kind === kind))
    .map((finding, index) => ({ ...finding, label: `${index + 1}. `.padStart(6) }));

  const commands = findings.flatMap(({ label, command, against }) => [
    [label, followUp(command, options)],
    ...against.map((other) => ['  vs  ', followUp(other, options)]),
  ]);
  const narrowed = (build ?? encounter) ? 'in the chosen builds and encounters only' : '';
  const dropped = `${counted(unconfirmed, 'suspicion')} did not hold on a fresh seed.`;
  return [
    title(
      `${counted(findings.length, 'finding')} in ${counted(combinations, 'combination')}`,
      `seed ${seed}`,
    ),
    ...Object.entries(HEADINGS).flatMap(([kind, heading]) => {
      const lines = findings
        .filter((finding) => finding.kind === kind)
        .map(({ label, message }) => label + message);
      return section(heading, lines, narrowed);
    }),
    ...(unconfirmed > 0 ? ['', dropped] : []),
    ...section('To see for yourself', commands),
    ...warningLines(result.warnings),
    ...footer(result),
  ];
}
