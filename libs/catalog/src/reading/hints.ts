// What a message says of the fields that belong, so that a fault can be fixed without the reference.
import type { Field, FieldTable } from '@quintain/model';
import { EXPECTED } from './quantities';

export const POSITION = 'a position such as [3, -1]';

export const CUT_FORMULA =
  'A comma has cut a formula in two. Inside { } or [ ], a formula with a comma needs quotes.';

/** Whether it closes a parenthesis that it did not open. */
export function endsCall(text: string): boolean {
  return /^[^(]*\)/.test(text);
}

/** A longer list would bury the message. */
const MOST_FIELDS_LISTED = 15;

export function mapLike(fields: FieldTable): string {
  const names = Object.keys(fields).filter((name) => !fields[name]!.identity);
  const required = names.filter((name) => fields[name]!.required);
  const shown = required.length > 0 ? required : names.slice(0, 1);
  return `a map such as { ${shown.map((name) => `${name}: ...`).join(', ')} }`;
}

export function fieldList(fields: FieldTable): string {
  const names = Object.keys(fields);
  return names.length > MOST_FIELDS_LISTED ? '' : ` The fields are ${names.join(', ')}.`;
}

export function missing(name: string, { type }: Field): string {
  if (type.kind === 'choice') return `${name} is required: one of ${type.options.join(', ')}.`;
  const expected: Partial<Record<string, string>> = { ...EXPECTED, position: POSITION };
  return `${name} is required${expected[type.kind] ? `: ${expected[type.kind]}` : ''}.`;
}
