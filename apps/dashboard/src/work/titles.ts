import type { Axis, Selection, StoredWork, WorkKind } from '@quintain/contracts';
import type { NameOf } from '../api/packs';
import { plural, shortVersion } from '../ui/format';
import { metricStyle } from '../ui/metrics';
import type { WorkOf } from './kinds';

type Wording = { readonly [Kind in WorkKind]: (work: WorkOf<Kind>, nameOf: NameOf) => string };

function scope(selection: Selection, noun: 'build' | 'encounter', nameOf: NameOf): string {
  if (selection === 'all') return `every ${noun}`;
  return selection.length === 1 ? nameOf(`${noun}s`, selection[0]!) : plural(selection.length, noun);
}

function matchups(
  { builds, encounters }: Record<'builds' | 'encounters', Selection>,
  nameOf: NameOf,
): string {
  return `${scope(builds, 'build', nameOf)} against ${scope(encounters, 'encounter', nameOf)}`;
}

export function axisName(axis: Axis): string {
  if ('path' in axis) return axis.path;
  if ('rows' in axis) return 'rows';
  return 'supportsOf' in axis ? `${axis.supportsOf}'s supports` : `${axis.itemsIn} items`;
}

const TITLES: Wording = {
  simulation: ({ request: { build, encounter } }, nameOf) =>
    `${typeof build === 'string' ? nameOf('builds', build) : 'An inline build'} against ${nameOf('encounters', encounter)}`,
  sweep: ({ request }, nameOf) =>
    `Sweep of ${request.axes.map(axisName).join(' × ') || matchups(request, nameOf)}`,
  compare: ({ packs, request }) =>
    packs.before === packs.after
      ? `Patch of ${plural(Object.keys(request.set).length, 'override')}`
      : `Patch from ${shortVersion(packs.before!)} to ${shortVersion(packs.after!)}`,
  solve: ({ request: { knob, target } }) => {
    const { label, format } = metricStyle(target.metric);
    return `Solve ${knob} for ${label} ${format(target.value)}`;
  },
  suite: ({ request }, nameOf) => `Run of the suite ${nameOf('suites', request.suite)}`,
  audit: ({ request }, nameOf) => `Audit of ${matchups(request, nameOf)}`,
};

const OUTCOMES: Wording = {
  simulation: ({ result }) => `${metricStyle('dps').format(result!.dps.mean)} DPS`,
  sweep: ({ result }) => plural(result!.counts.cells, 'cell'),
  compare: ({ result }) => {
    const tally = (verdict: string): string =>
      `${result!.changes.filter((change) => change.verdict === verdict).length} ${verdict}`;
    return `${tally('buffed')}, ${tally('nerfed')}`;
  },
  solve: ({ result }) =>
    result!.status === 'solved' ? String(result!.value) : result!.status.replaceAll('-', ' '),
  suite: ({ result }) => result!.verdict,
  audit: ({ result }) => plural(result!.findings.length, 'finding'),
};

function word<Kind extends WorkKind>(wording: Wording, work: StoredWork, nameOf: NameOf): string {
  return wording[work.kind as Kind](work as WorkOf<Kind>, nameOf);
}

export function titleOf(work: StoredWork, nameOf: NameOf): string {
  return word(TITLES, work, nameOf);
}

/** The result in a few words, or nothing before there is one. */
export function outcomeOf(work: StoredWork, nameOf: NameOf): string {
  return work.result ? word(OUTCOMES, work, nameOf) : '';
}
