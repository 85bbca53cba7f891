// The service names a request's fields. A person sees a form's labels.
import type { Diagnostic } from '@quintain/model';
import { ApiError } from '../api/client';
import { capitalized, words } from '../ui/format';
import type { WorkForm } from './draft';

const LABELS: Readonly<Record<string, string>> = {
  iterations: 'Fights',
  precision: 'Fights',
  content: 'Pack',
  set: 'Overrides',
};
const AXIS_LABELS: Readonly<Record<string, string>> = {
  choose: 'How many at once',
  supportsOf: 'Skill',
  itemsIn: 'Slot',
};

/** Undefined for a path into the pack, which is the designer's own word. */
function labelOf(path: string, form: WorkForm, asked: object): string | undefined {
  const [, index, field = ''] = /^axes\.(\d+)(?:\.(\w+).*)?$/.exec(path) ?? [];
  if (index !== undefined) {
    if (form.question) return form.ownsLevels ? 'Levels' : 'Rivals';
    return [`Axis ${Number(index) + 1}`, AXIS_LABELS[field] ?? capitalized(field)].filter(Boolean).join(', ');
  }
  const labels = new Map(Object.entries({ ...LABELS, ...form.labels }));
  return labels.get(path) ?? (Object.hasOwn(asked, path) ? capitalized(words(path)) : undefined);
}

export function inFormWords(error: Error, form: WorkForm, asked: object): Error {
  if (!(error instanceof ApiError)) return error;
  const reword = (diagnostic: Diagnostic): Diagnostic => {
    const { path, message } = diagnostic;
    const label = labelOf(path, form, asked);
    if (label === undefined) return diagnostic;
    const cause = message.startsWith(`${path}: `) ? message.slice(path.length + 2) : message;
    return { ...diagnostic, path: '', message: `${label}: ${cause}` };
  };
  return new ApiError(error.message, error.status, error.diagnostics.map(reword));
}
