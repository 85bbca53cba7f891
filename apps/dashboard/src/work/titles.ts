import type { Axis, Selection, StoredWork, WorkKind } from '@quintain/contracts';
import type { NameOf } from '../api/packs';
import { figure, plural, shortVersion } from '../ui/format';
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

export function titleOf<Kind extends WorkKind>(work: StoredWork, nameOf: NameOf): string {
  return TITLES[work.kind as Kind](work as WorkOf<Kind>, nameOf);
}

const OUTCOMES: Record<WorkKind, (headline: NonNullable<StoredWork['headline']>) => string> = {
  simulation: ({ dps }) => `${figure(Number(dps))} DPS`,
  sweep: ({ cells }) => plural(Number(cells), 'cell'),
  compare: ({ buffed, nerfed }) => `${buffed} buffed, ${nerfed} nerfed`,
  solve: ({ status, value }) => (status === 'solved' ? String(value) : String(status).replaceAll('-', ' ')),
  suite: ({ verdict }) => String(verdict),
  audit: ({ findings }) => plural(Number(findings), 'finding'),
};

/** The result in a few words, or nothing before there is one. */
export function outcomeOf({ kind, headline }: StoredWork): string {
  return headline ? OUTCOMES[kind](headline) : '';
}
