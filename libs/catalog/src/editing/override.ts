import { Refusal, type Written } from '@quintain/model';
import { WrittenDocument } from '../syntax/document';
import { quote } from '../syntax/nodes';

/** Splits `PATH=VALUE`, and reads the value as YAML. */
export function parseOverride(text: string): [path: string, value: Written] {
  const equals = text.indexOf('=');
  if (equals < 1) {
    throw Refusal.of(
      'invalid-value',
      text,
      `An override is PATH=VALUE, as in skills.slash.time=0.5s, but this is ${quote(text)}.`,
    );
  }
  const path = text.slice(0, equals).trim();
  try {
    return [path, new WrittenDocument(text.slice(equals + 1), path).written];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(
      error.diagnostics.map(({ severity, code, message }) => ({ severity, code, message, path })),
    );
  }
}
