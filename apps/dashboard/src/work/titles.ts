import type { Axis, Selection, StoredWork, SweepRequest, WorkKind } from '@quintain/contracts';
import type { NameOf } from '../api/packs';
import { questionOf } from '../sweep/question';
import { figure, plural, shortVersion, written } from '../ui/format';
import { metricStyle } from '../ui/metrics';
import type { WorkOf } from './kinds';
import { termsOf } from './terms';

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

export function axisName(axis: Axis, nameOf: NameOf): string {
  if ('path' in axis) return axis.path;
  if ('rows' in axis) return 'rows';
  if ('level' in axis) return 'level';
  if ('rivals' in axis) return 'rival';
  return 'supportsOf' in axis ? `${nameOf('skills', axis.supportsOf)}'s supports` : `${axis.itemsIn} items`;
}

/** A cell's value on an axis. Supports and items are by name. */
export function axisValue(axis: Axis, value: unknown, nameOf: NameOf): string {
  if ('rivals' in axis || ('path' in axis && axis.path.endsWith('.build')))
    return nameOf('builds', written(value));
  if (!('choose' in axis)) return written(value, 'path' in axis ? axis.path : '');
  return (value as string[]).map((id) => nameOf('itemsIn' in axis ? 'items' : 'supports', id)).join(' + ');
}

function sweepTitle(request: SweepRequest, nameOf: NameOf): string {
  const [axis] = request.axes;
  const question = request.top === undefined && questionOf(request);
  if (question === 'leveling') return `Leveling of ${matchups(request, nameOf)}`;
  if (question && 'rivals' in axis!) {
    const rivals = axis.rivals === 'all' ? 'every rival' : scope(axis.rivals, 'build', nameOf);
    return `Duels of ${scope(request.builds, 'build', nameOf)} against ${rivals}`;
  }
  const subject = request.axes.map((each) => axisName(each, nameOf)).join(' × ') || matchups(request, nameOf);
  return `${request.top === undefined ? 'Sweep' : 'Race'} of ${subject}`;
}

/** What goes before a party's name, when one of its builds is studied. */
function memberOf(party: string | undefined, build: string, nameOf: NameOf): string {
  return party === undefined ? '' : `${nameOf('builds', build)} in `;
}

const TITLES: Wording = {
  simulation: ({ request: { build, encounter } }, nameOf) =>
    `${typeof build === 'string' ? nameOf('builds', build) : 'An inline build'} against ${nameOf('encounters', encounter)}`,
  sweep: ({ request }, nameOf) => sweepTitle(request, nameOf),
  compare: (work) =>
    work.packs.before === work.packs.after
      ? `Patch of ${plural(Object.keys(termsOf(work).overrides).length, 'override')}`
      : `Patch from ${shortVersion(work.packs.before!)} to ${shortVersion(work.packs.after!)}`,
  solve: ({ request: { knob, target } }) => {
    const { label, format } = metricStyle(target.metric);
    return `Solve ${knob} for ${label} ${format(target.value)}`;
  },
  suite: ({ request }, nameOf) => `Run of the suite ${nameOf('suites', request.suite)}`,
  optimize: ({ request: { build, party, encounter } }, nameOf) =>
    `Best builds from ${memberOf(party, build, nameOf)}${matchups({ builds: [party ?? build], encounters: [encounter].flat() }, nameOf)}`,
  weights: ({ request: { build, party, encounter } }, nameOf) =>
    `Stat weights of ${memberOf(party, build, nameOf)}${matchups({ builds: [party ?? build], encounters: [encounter] }, nameOf)}`,
  tune: ({ request }, nameOf) => `Tuning of the suite ${nameOf('suites', request.suite)}`,
  audit: ({ request }, nameOf) => `Audit of ${matchups(request, nameOf)}`,
};

export function titleOf<Kind extends WorkKind>(work: StoredWork, nameOf: NameOf): string {
  return work.title ?? TITLES[work.kind as Kind](work as WorkOf<Kind>, nameOf);
}

const OUTCOMES: Record<WorkKind, (headline: NonNullable<StoredWork['headline']>) => string> = {
  simulation: ({ dps }) => `${figure(Number(dps))} DPS`,
  sweep: ({ cells }) => plural(Number(cells), 'cell'),
  compare: (counts) =>
    Object.entries(counts)
      .filter(([word, count]) => count !== 0 || word === 'buffed' || word === 'nerfed')
      .map(([word, count]) => `${count} ${word}`)
      .join(', '),
  solve: ({ status, value }) => (status === 'solved' ? String(value) : String(status).replaceAll('-', ' ')),
  suite: ({ verdict }) => String(verdict),
  optimize({ status, metric, value }) {
    if (status === 'unmet' || metric === undefined)
      return status === 'unmet' ? 'requirements unmet' : 'no value';
    const { label, format } = metricStyle(String(metric));
    return `${label} ${format(Number(value))}`;
  },
  weights: ({ weights }) => plural(Number(weights), 'weight'),
  tune: ({ status, changes }) =>
    status === 'solved' ? plural(Number(changes), 'change') : String(status).replaceAll('-', ' '),
  audit: ({ findings }) => plural(Number(findings), 'finding'),
};

/** The result in a few words, or nothing before there is one. */
export function outcomeOf(work: StoredWork): string {
  const { kind, headline } = work;
  if (!headline) return '';
  // A verdict under overrides is none on the pack.
  return (kind === 'suite' && termsOf(work).isWhatIf ? 'what-if: ' : '') + OUTCOMES[kind](headline);
}
