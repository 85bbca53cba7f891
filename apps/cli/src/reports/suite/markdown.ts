import type { Check, SuiteResult } from '@quintain/contracts';
import type { Diagnostic } from '@quintain/model';
import { codeSpan, whole } from '@quintain/wording';
import { diagnosticsOf } from '../../terminal/diagnostics';
import { visible } from '../../terminal/text';
import { causeLabel, causeTexts, countsText, foundLines, groupsOf, OUTCOMES } from './summary';

/** Four lists of this length fit in a comment on a pull request, which holds 65,536 characters. */
const LIST_CHARACTERS = 15_000;
const LINE_CHARACTERS = 400;
const MOST_CAUSES = 8;

const MARKS = { pass: '✅', fail: '❌', inconclusive: '⚠️' } as const;

function code(text: string): string {
  return codeSpan(text.length > LINE_CHARACTERS ? `${text.slice(0, LINE_CHARACTERS)}…` : text);
}

/** A code block inside an item of a list. */
function block(lines: readonly string[]): string[] {
  const fence = '`'.repeat(Math.max(3, ...(lines.join().match(/`+/g) ?? []).map((run) => run.length + 1)));
  return [`${fence}yaml`, ...lines.map((line) => visible(line)), fence].map((line) => `  ${line}`);
}

function list(heading: string, items: readonly string[]): string[] {
  if (items.length === 0) return [];
  let room = LIST_CHARACTERS;
  const shown = items.filter((item) => (room -= item.length + 1) >= 0);
  const rest = shown.length < items.length ? [`- …and ${whole(items.length - shown.length)} more`] : [];
  return [`### ${heading}`, [...shown, ...rest].join('\n')];
}

function checkItem(check: Check): string {
  const causes = causeTexts(check);
  return [
    `- **${code(check.name)}**`,
    `  - ${code(check.message)}`,
    ...causes.slice(0, MOST_CAUSES).map((cause) => `  - ${causeLabel(check)}: ${code(cause)}`),
    ...(causes.length > MOST_CAUSES ? [`  - …and ${whole(causes.length - MOST_CAUSES)} more edits`] : []),
    ...(check.found?.length === 1 ? block(foundLines(check)) : []),
  ].join('\n');
}

function diagnosticList(diagnostics: readonly Diagnostic[]): string[] {
  const items = diagnostics.map(({ severity, message, path, file, line }) => {
    const place = file === undefined ? path : `${file}:${line}`;
    return `- ${severity}: ${code(place === '' ? message : `${place}: ${message}`)}`;
  });
  return list('Diagnostics', items);
}

export function markdownOf(result: SuiteResult): string {
  const { suite, verdict, engine, content, baseline, seed } = result;
  const against = baseline === null ? 'no baseline' : `baseline ${code(baseline.slice(0, 12))}`;
  const blocks = [
    `## ${MARKS[verdict]} Balance suite ${code(suite)} ${OUTCOMES[verdict]}`,
    `${countsText(result)}.`,
    ...groupsOf(result).flatMap(({ heading, checks }) => list(heading, checks.map(checkItem))),
    ...diagnosticList([...diagnosticsOf(result.checks), ...result.warnings]),
    `Content ${code(content.slice(0, 12))}, ${against}, engine ${code(engine)}, seed ${seed}.`,
  ];
  return `${blocks.join('\n\n')}\n`;
}

export function refusedMarkdownOf(suite: string, diagnostics: readonly Diagnostic[]): string {
  const heading = `## ${MARKS.fail} Balance suite ${code(suite)} could not be run`;
  return `${[heading, ...diagnosticList(diagnostics)].join('\n\n')}\n`;
}
