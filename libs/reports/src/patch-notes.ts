import { diffCatalogs, type PackChange } from '@quintain/catalog';
import type { Change, CompareRequest, CompareResult } from '@quintain/contracts';
import { append, atLevel, metricLabel, metricUnit, parseMetric } from '@quintain/model';
import { PackSet, type StudyPacks } from '@quintain/studies';
import {
  counted,
  fateOf,
  markdownText as text,
  percent,
  relativeChange,
  signed,
  UNIT_FORMATS,
  WHILE_ALIVE,
} from '@quintain/wording';
import { capitalized, ChangeWords, spaced } from './change-words';

interface Compared {
  readonly title?: string | null;
  readonly request: CompareRequest;
  readonly result: CompareResult;
}

const FATES = {
  broken: 'can no longer be fought',
  removed: 'removed',
  added: 'new',
  mended: 'can now be fought',
};

const entryOf = ({ section, id }: PackChange): string => (section === 'tags' ? section : `${section}.${id}`);

function outcome(change: Change, metricName: string): string {
  const { before, after, verdict, survivalBefore = 1, survivalAfter = 1 } = change;
  const fate = fateOf(change);
  if (fate) return FATES[fate];
  const metric = parseMetric(metricName);
  const shown = (value: number | null): string =>
    value === null ? 'none' : UNIT_FORMATS[metricUnit(metric)](value);
  const share = relativeChange(change);
  const size =
    share === 0 || metricUnit(metric) === '%'
      ? ''
      : ` (${signed(share, percent)}${change.whileAlive ? ' while alive' : ''})`;
  const lives =
    metricName === 'survival' || survivalBefore === survivalAfter
      ? ''
      : `, survival ${percent(survivalBefore ?? 1)} → ${percent(survivalAfter ?? 1)}`;
  return `**${verdict}**, ${metricLabel(metric)} ${shown(before)} → ${shown(after)}${size}${lives}`;
}

/** The matchups that each edited entry reaches, each with the number of other entries that reach it too. */
function reachOf(entries: readonly string[], changes: readonly Change[]): Map<string, [Change, number][]> {
  const known = new Set(entries);
  // An id may have dots in it, so the longest known start of the path is its entry.
  const entryAt = (path: string): string[] =>
    known.has(path) ? [path] : path.includes('.') ? entryAt(path.slice(0, path.lastIndexOf('.'))) : [];
  const reach = new Map<string, [Change, number][]>();
  for (const change of changes.toSorted(
    (a, b) => Math.abs(relativeChange(b)) - Math.abs(relativeChange(a)),
  )) {
    const causes = new Set(change.causes.flatMap(({ path }) => entryAt(path)));
    for (const entry of causes) append(reach, entry, [change, causes.size - 1]);
  }
  return reach;
}

function movedLines(reached: readonly [Change, number][], metric: string, words: ChangeWords): string[] {
  const moved = reached.filter(([change]) => change.verdict !== 'unchanged' || fateOf(change));
  if (moved.length === 0) return ['It moves none of the builds that were compared.'];
  const lines = moved.map(([change, others]) => {
    const [build, encounter] = [
      words.nameOf(['builds', 'parties'], change.build),
      words.nameOf(['encounters'], change.encounter),
    ];
    const shared =
      others === 0 ? '' : `, together with ${others} other ${others === 1 ? 'entry' : 'entries'}`;
    return `- ${text(build)} in ${text(encounter)}: ${outcome(change, metric)}${shared}`;
  });
  return ['It moves:', '', ...lines];
}

/** Markdown: each edited entry by name, what changed in it, and the builds that it moves. */
export function patchNotes({ title, request, result }: Compared, packs: StudyPacks): string {
  const [before, after] = [
    new PackSet({ content: packs.before! }).catalog(atLevel(request.level)),
    new PackSet({ content: packs.after! }).catalog(request.set),
  ];
  const words = new ChangeWords([after, before]);
  const byEntry = new Map<string, PackChange[]>();
  for (const change of diffCatalogs(before, after))
    if (!change.inheritedFrom) append(byEntry, entryOf(change), change);
  const reach = reachOf([...byEntry.keys()], result.changes);

  const lines = [`# ${text(title ?? 'Patch notes')}`, ''];
  let lastSection: string | undefined;
  for (const [entry, edits] of byEntry) {
    const { section, id } = edits[0]!;
    if (section !== lastSection) lines.push(`## ${capitalized(spaced(section))}`, '');
    lastSection = section;
    if (section !== 'tags')
      lines.push(
        `### ${text(section === 'balance' ? capitalized(spaced(id)) : words.nameOf([section], id))}`,
        '',
      );
    const bullets = edits.map((edit) => `- ${words.describe(edit).filter(Boolean).map(text).join(': ')}`);
    lines.push(
      bullets.join('\n'),
      '',
      movedLines(reach.get(entry) ?? [], result.metric, words).join('\n'),
      '',
    );
  }
  if (byEntry.size === 0) lines.push('The patch changes no value.', '');
  if (result.changes.some(({ whileAlive }) => whileAlive)) lines.push(WHILE_ALIVE, '');
  lines.push(
    `Quintain compared ${counted(result.changes.length, 'pair')} of build and encounter, with a tolerance of ${result.tolerance}.`,
    '',
  );
  return lines.join('\n');
}
