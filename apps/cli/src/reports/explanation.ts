import type {
  ExplainedMember,
  ExplainedPart,
  ExplainedRow,
  ExplainedStatus,
  Explanation,
} from '@quintain/contracts';
import { percent, statName, statValue } from '@quintain/wording';
import { left, table } from '../terminal/table';
import { styled, type Line } from '../terminal/text';
import { title, warningLines } from './common';
import { effectiveLifeLines } from './effective-life';

export function explanationReport({ members, warnings }: Explanation, withOwnStats: boolean): Line[] {
  // Whoever asks about defense does not want it beneath every skill's formulas.
  const isOfDefense = withOwnStats && members.some(({ effectiveLife }) => effectiveLife);
  const shown = members.filter(({ effectiveLife }) => effectiveLife || !isOfDefense);
  const lines = shown.flatMap((member) => [
    '',
    memberTitle(member),
    ...(withOwnStats ? sheet(member) : []),
    ...(isOfDefense ? [] : member.parts.flatMap(partLines)),
    ...(member.effectiveLife ? effectiveLifeLines(member.effectiveLife) : []),
  ]);
  return [...lines.slice(1), ...warningLines(warnings)];
}

function memberTitle({ member, holds }: ExplainedMember): Line {
  const held = holds.map(({ status, stacks }) => (stacks > 1 ? `${status} ×${stacks}` : status));
  return title(member, held.length > 0 ? `holding ${held.join(', ')}` : 'holding no status (see --with)');
}

function tagged(tags: readonly string[]): string[] {
  return tags.length > 0 ? [`tagged ${tags.join(' ')}`] : [];
}

function partLines(part: ExplainedPart): Line[] {
  const { skill, skillSlot, level, form, tags, rows } = part;
  const isElsewhere = (row: ExplainedRow): boolean => row.scope === 'skill' && row.skillSlot !== skillSlot;
  // Another skill's own rows could never be meant for this one.
  const elsewhere = new Set(
    rows.filter(isElsewhere).flatMap(({ source }) => (source.startsWith('skill:') ? [] : source)),
  );
  const others = `Not applied, since they support other skills: ${[...elsewhere].join(', ')}`;
  const own = (all: readonly ExplainedRow[]): ExplainedRow[] => all.filter((row) => !isElsewhere(row));
  return [
    '',
    title(part.part === 'hit' ? skill : `${skill}'s impact`, `level ${level} ${form}`, ...tagged(tags)),
    ...sheet({ stats: part.stats, rows: own(rows) }),
    ...(elsewhere.size > 0 ? [['  ', styled('dim', others)]] : []),
    ...part.applies.flatMap((status) =>
      statusLines(status, own(status.rows), rows).map((line) => ['  ', line]),
    ),
  ];
}

/** Beneath a status go only the rows that fare differently there than on the part. */
function statusLines(
  status: ExplainedStatus,
  rows: readonly ExplainedRow[],
  ofPart: readonly ExplainedRow[],
): Line[] {
  const { chance, to, on, tags, stats } = status;
  const keyOf = ({ source, effect, applied }: ExplainedRow): string =>
    JSON.stringify([source, effect, applied]);
  const said = new Set(ofPart.map(keyOf));
  const when = `${chance !== null && chance < 1 ? `${percent(chance)} chance ` : ''}on ${on}`;
  return [
    title(`Applies ${status.status}`, `to ${to}`, when, ...tagged(tags)),
    ...sheet({ stats, rows: rows.filter((row) => !said.has(keyOf(row))) }),
  ];
}

function rowTable(rows: readonly ExplainedRow[], indent: string): Line[] {
  const lines = table(rows, [
    left('', ({ applied }) => (applied ? styled('green', '✓') : styled('red', '✗'))),
    left('', ({ effect }) => effect),
    left('', ({ source }) => styled('cyan', source)),
    left('', ({ applied, reason, kind }) => {
      if (!applied) return styled('yellow', reason);
      return kind === 'modifier' && /tagged|rewired/.test(reason) ? styled('dim', reason) : '';
    }),
  ]);
  return lines.map((line) => [indent, line]);
}

/** Each stat with its formula and its rows, then the other rows that applied, then those that did not. */
function sheet({ stats, rows }: Pick<ExplainedPart, 'stats' | 'rows'>): Line[] {
  const headings = table(stats, [
    left('', (stat) => statName(stat)),
    left('', (stat) => styled('bold', statValue(stat))),
    left('', ({ formula }) => (/^[\d.]+[s%]?$/.test(formula) ? '' : styled('dim', `= ${formula}`))),
  ]);
  const shown = new Set(stats.flatMap((stat) => stat.rows).map((row) => JSON.stringify(row)));
  const group = (heading: string, members: readonly ExplainedRow[]): Line[] =>
    members.length > 0 ? [`  ${heading}`, ...rowTable(members, '  ')] : [];
  return [
    ...stats.flatMap((stat, index) => [headings[index] ?? '', ...rowTable(stat.rows, '  ')]),
    ...group(
      'Also applied',
      rows.filter((row) => row.applied && !shown.has(JSON.stringify(row))),
    ),
    ...group(
      'Not applied',
      rows.filter((row) => !row.applied),
    ),
  ];
}
