import { Refusal, type Diagnostic } from '@quintain/model';
import type { z } from 'zod';

type Issue = z.core.$ZodIssue;

function strangeKeys(issues: readonly Issue[]): number {
  return issues.flatMap((issue) => (issue.code === 'unrecognized_keys' ? issue.keys : [])).length;
}

/** Of a union's alternatives, the one that the input was most likely meant to be. */
function likeliest(alternatives: readonly Issue[][]): Issue[] | undefined {
  return alternatives
    .filter((issues) => !issues.some(({ code, path }) => path.length === 0 && code !== 'unrecognized_keys'))
    .sort((a, b) => strangeKeys(a) - strangeKeys(b) || a.length - b.length)[0];
}

function toDiagnostics(issue: Issue, parent: readonly PropertyKey[]): Diagnostic[] {
  const steps = [...parent, ...issue.path];
  const inner = issue.code === 'invalid_union' ? likeliest(issue.errors) : undefined;
  if (inner) return inner.flatMap((cause) => toDiagnostics(cause, steps));
  const path = steps.join('.');
  const tooBig = issue.code === 'too_big';
  const given = tooBig && typeof issue.input === 'number' ? `, not ${issue.input}` : '';
  const message = `${path || 'The request'}: ${issue.message}${given}`;
  return [{ severity: 'error', code: tooBig ? 'limit-exceeded' : 'invalid-value', message, path }];
}

/** Checks a request and fills in its defaults. Throws a `Refusal` that names each fault. */
export function parseRequest<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input, { reportInput: true });
  if (parsed.success) return parsed.data;
  throw new Refusal(parsed.error.issues.flatMap((issue) => toDiagnostics(issue, [])));
}
