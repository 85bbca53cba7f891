import type { AuditResult, Finding } from '@quintain/contracts';
import { quote } from 'shlex';
import type { StudyOptions } from '../study-options';
import { counted } from '../terminal/numbers';
import { section } from '../terminal/table';
import { styled, type Line } from '../terminal/text';
import { footer, title, warningLines } from './common';

const HEADINGS: Readonly<Record<Finding['kind'], string>> = {
  outlier: 'Outliers',
  synergy: 'Worth far more together',
  mandatory: 'Mandatory supports',
  dead: 'Dead supports',
};

export function auditReport(result: AuditResult, { content, server }: StudyOptions): Line[] {
  const { findings, combinations, unconfirmed, seed } = result;
  const where = [...(content ? ['--content', content] : []), ...(server ? ['--server', server.href] : [])];
  const inFull = (command: string): string => [command, ...where.map(quote)].join(' ');
  const entry = ({ message, command, against }: Finding): Line[] => [
    `  ${message}`,
    styled('dim', `    see:     ${inFull(command)}`),
    ...against.map((other) => styled('dim', `    against: ${inFull(other)}`)),
  ];
  const dropped = `${counted(unconfirmed, 'suspicion')} did not hold on a fresh seed.`;
  return [
    title(
      `${counted(findings.length, 'finding')} in ${counted(combinations, 'combination')}`,
      `seed ${seed}`,
    ),
    ...Object.entries(HEADINGS).flatMap(([kind, heading]) =>
      section(heading, findings.filter((finding) => finding.kind === kind).flatMap(entry)),
    ),
    ...(unconfirmed > 0 ? ['', dropped] : []),
    ...warningLines(result.warnings),
    ...footer(result),
  ];
}
