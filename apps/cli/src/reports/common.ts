import type { Timing } from '@quintain/contracts';
import { metricLabel, metricUnit, parseMetric, type Diagnostic, type MetricUnit } from '@quintain/model';
import { counted, seconds, UNIT_FORMATS } from '@quintain/wording';
import { quote } from 'shlex';
import type { PackOptions, ServerOptions } from '../options';
import { diagnosticLines } from '../terminal/diagnostics';
import { styled, type Line } from '../terminal/text';

/** Enough to see what is wrong without scrolling the answer away. */
const MOST_DIAGNOSTICS = 12;

/** A command for the reader to run next, on the same pack and service as this one. */
export function followUp(command: string, { content, server }: PackOptions & ServerOptions): Line {
  const where = [...(content ? ['--content', content] : []), ...(server ? ['--server', server.href] : [])];
  return styled('dim', [command, ...where.map(quote)].join(' '));
}

export function metricName(metric: string): string {
  return metricLabel(parseMetric(metric));
}

export function unitOf(metric: string): MetricUnit {
  return metricUnit(parseMetric(metric));
}

export function metricFormat(metric: string): (value: number) => string {
  return UNIT_FORMATS[unitOf(metric)];
}

export function title(text: string, ...notes: string[]): Line {
  return [styled('bold', text), styled('dim', `  ${notes.join(', ')}`)];
}

/** Marks the row of a table that the warnings below it are about. */
export function warningMark({
  diagnostics,
}: {
  readonly diagnostics: readonly Diagnostic[];
}): ReturnType<typeof styled> {
  return styled('yellow', [...new Set(diagnostics.map(({ code }) => code))].join(', '));
}

export function warningLines(diagnostics: readonly Diagnostic[]): Line[] {
  if (diagnostics.length === 0) return [];
  const more = diagnostics.length - MOST_DIAGNOSTICS;
  const rest = more > 0 ? [styled('dim', `...and ${more} more, which --json lists.`)] : [];
  return ['', ...diagnosticLines(diagnostics.slice(0, MOST_DIAGNOSTICS)), ...rest];
}

/** What the result cost, and the versions that reproduce it. */
export function footer({
  timing,
  engine,
  content,
}: {
  timing: Timing;
  engine: string;
  content?: string;
}): Line[] {
  const reuse = timing.reusedCells > 0 ? `, ${counted(timing.reusedCells, 'cell')} reused` : '';
  const versions = `Engine ${engine}${content ? `, content ${content.slice(0, 12)}` : ''}.`;
  return [
    '',
    styled(
      'dim',
      `${counted(timing.fights, 'fight')} in ${seconds(timing.wallSeconds)}${reuse}. ${versions}`,
    ),
  ];
}
