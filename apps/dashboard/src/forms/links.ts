// Addresses of forms that are already filled in.
import type { Cell, StoredWork, WorkKind } from '@quintain/contracts';
import { withQuery } from '../api/client';
import type { WorkOf } from '../work/kinds';
import { splitLevel, termsOf, USUAL_FIGHTS, type Overrides } from '../work/terms';
import { overrideLines, type Body, type Draft, type WorkForm } from './draft';
import { FORMS } from './work-forms';

interface Prefill {
  readonly content: string;
  /** The ref that was at `content`, if that is a version. */
  readonly ref?: string | null;
  readonly build: string;
  /** For a search or weights: the party that the build fights in. */
  readonly party?: string;
  readonly encounter: string;
  readonly seed?: number;
  readonly iterations?: number;
  readonly metric?: string;
  readonly level?: number;
  readonly set?: Overrides;
}

export function simulationForm(prefill: Prefill): string {
  return matchupForm('simulation', prefill);
}

/** For any form that is about one build in one encounter. */
export function matchupForm(
  kind: WorkKind,
  { content, ref, build, party, encounter, seed, iterations, metric, level, set: all = {} }: Prefill,
): string {
  const { set, level: overridden } = splitLevel(all);
  const lines = overrideLines(set) || undefined;
  return withQuery(`/new/${kind}`, {
    content,
    ref,
    build,
    party,
    encounter,
    seed,
    metric,
    level: level ?? overridden,
    effort: iterations,
    set: lines,
  });
}

/** The form that fights a sweep's cell again, to the same figures. */
export function cellForm({ content, ref, request }: WorkOf<'sweep'>, cell: Cell): string {
  const iterations = cell.iterations || (request.iterations ?? USUAL_FIGHTS.sweep);
  return simulationForm({ ...cell, content, ref, iterations, seed: request.seed, metric: undefined });
}

/** The fields of a request that a form holds under the same names. */
function plainFields(request: Body): Draft {
  const draft = new URLSearchParams();
  for (const [name, value] of Object.entries(request)) {
    const values = value === 'all' && (name === 'builds' || name === 'encounters') ? [] : [value].flat();
    for (const each of values) {
      if (typeof each === 'boolean') draft.append(name, each ? 'yes' : 'no');
      if (typeof each === 'string' || typeof each === 'number') draft.append(name, String(each));
    }
  }
  const effort = draft.get('precision') ?? draft.get('iterations');
  if (effort !== null) draft.set('effort', effort);
  return draft;
}

/** What a request has and its form does not draw. */
function undrawn(form: WorkForm, draft: Draft, request: Body): Body {
  try {
    const drawn = form.body(draft);
    return Object.fromEntries(Object.entries(request).filter(([name]) => !(name in drawn)));
  } catch {
    // The form itself will say what it lacks.
    return {};
  }
}

/** The form that asks for this work again: on the version that it fought, with all that it was asked. */
export function againForm(work: StoredWork): string | undefined {
  const form = FORMS.find(({ kind }) => kind === work.kind);
  if (!form) return undefined;
  const { overrides, build, level } = termsOf(work);
  // The service fills in `earlier` itself.
  const { set: _set, level: _level, earlier: _earlier, ...asked } = work.request as Body;
  const request = build === undefined ? asked : { ...asked, build };
  const draft = plainFields({ ...request, ...work.packs, content: work.content, ref: work.ref, level });
  for (const name of ['after', 'baseline', 'earlier']) draft.delete(name);
  for (const [name, values] of Object.entries(form.draftOf?.(request) ?? {})) {
    draft.delete(name);
    for (const value of [values].flat()) draft.append(name, value);
  }
  const also = undrawn(form, draft, request);
  if (Object.keys(also).length > 0) draft.set('also', JSON.stringify(also));
  if (Object.keys(overrides).length > 0) draft.set('set', overrideLines(overrides));
  return `/new/${work.kind}?${draft.toString()}`;
}
