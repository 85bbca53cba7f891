import type { Cause, Change, CompareResult } from '@quintain/contracts';
import { counted, margin, percent, relativeChange, signed, WHILE_ALIVE, written } from '@quintain/wording';
import { diagnosticsOf } from '../terminal/diagnostics';
import { left, right, section, table } from '../terminal/table';
import { styled, type Line, type Style } from '../terminal/text';
import { footer, metricFormat, metricName, title, unitOf, warningLines, warningMark } from './common';

const GROUPS: readonly { verdict: Change['verdict']; heading: string; style: Style }[] = [
  { verdict: 'buffed', heading: 'Buffed', style: 'green' },
  { verdict: 'nerfed', heading: 'Nerfed', style: 'red' },
  { verdict: 'mixed', heading: 'Mixed: the metric and survival move opposite ways', style: 'yellow' },
  { verdict: 'inconclusive', heading: 'Inconclusive', style: 'yellow' },
  { verdict: 'unchanged', heading: 'Reached, but unchanged', style: 'dim' },
];

/** Patch notes: the edits, numbered, and then whom each moved. */
export function compareReport(result: CompareResult): Line[] {
  const { changes, metric, tolerance, seed } = result;
  const reached = changes.filter(({ verdict, causes }) => verdict !== 'unchanged' || causes.length > 0);
  const edits = [
    ...new Map(reached.flatMap(({ causes }) => causes).map((cause) => [cause.path, cause])).values(),
  ];
  const numbers = new Map(edits.map(({ path }, index) => [path, index + 1]));
  const untouched = changes.length - reached.length;
  const pairs = `${counted(untouched, reached.length > 0 ? 'other pair' : 'pair')} of build and encounter`;
  return [
    title(`What the patch does to ${metricName(metric)}`, `tolerance ${tolerance}`, `seed ${seed}`),
    ...section('Edits', editTable(edits, numbers)),
    ...GROUPS.flatMap(({ verdict, heading, style }) => {
      const group = reached.filter((change) => change.verdict === verdict);
      return section(heading, changeTable(group, metric, style, numbers));
    }),
    ...(reached.some(({ whileAlive }) => whileAlive) ? ['', styled('dim', WHILE_ALIVE)] : []),
    ...(untouched > 0 ? ['', `No edit reaches ${reached.length > 0 ? 'the' : 'any of the'} ${pairs}.`] : []),
    ...warningLines(diagnosticsOf(reached)),
    ...footer(result),
  ];
}

function editTable(edits: readonly Cause[], numbers: ReadonlyMap<string, number>): Line[] {
  return table(edits, [
    right('', ({ path }) => styled('dim', `${numbers.get(path)}.`)),
    left('', ({ path }) => path),
    left('', ({ before, after }) => {
      if (before === null) return `added: ${written(after)}`;
      return after === null ? `removed: was ${written(before)}` : `${written(before)} → ${written(after)}`;
    }),
  ]);
}

type Share = number | null | undefined;

/** Blank where both shares are `usual`. */
function shares(before: Share, after: Share, usual: number): string {
  if (typeof before !== 'number' || typeof after !== 'number') return '';
  if (before === usual && after === usual) return '';
  return before === after ? percent(after) : `${percent(before)} → ${percent(after)}`;
}

function changeTable(
  changes: readonly Change[],
  metric: string,
  style: Style,
  numbers: ReadonlyMap<string, number>,
): Line[] {
  const format = metricFormat(metric);
  const shown = (value: number | null): string => (value === null ? 'none' : format(value));
  const largestFirst = changes.toSorted((a, b) => Math.abs(relativeChange(b)) - Math.abs(relativeChange(a)));
  return table(largestFirst, [
    left('build', ({ build }) => build),
    left('encounter', ({ encounter }) => encounter),
    right('', (change) =>
      relativeChange(change) === 0 || unitOf(metric) === '%'
        ? ''
        : styled(style, signed(relativeChange(change), percent)),
    ),
    right('before', ({ before }) => shown(before)),
    right('after', ({ after }) => shown(after)),
    right('change', ({ difference }) => (difference === null ? '' : signed(difference, format))),
    left('', ({ ci95 }) => (ci95 === null ? '' : styled('dim', margin(ci95, format)))),
    left('won', (change) =>
      metric === 'winRate' ? '' : shares(change.winRateBefore, change.winRateAfter, 0),
    ),
    left('survival', (change) =>
      metric === 'survival' ? '' : shares(change.survivalBefore, change.survivalAfter, 1),
    ),
    left('member survival', (change) => shares(change.memberSurvivalBefore, change.memberSurvivalAfter, 1)),
    left('edits', ({ causes }) => causes.map(({ path }) => numbers.get(path)).join(', ')),
    left<Change>('', warningMark),
  ]);
}
