import { Refusal, type Diagnostic } from '@quintain/model';
import { z } from 'zod';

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

const KINDS: Partial<Record<string, string>> = {
  string: 'text',
  int: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map of fields',
  record: 'a map',
};

/** The library's wording is for programmers, and a sweep file is a designer's. */
function plainly(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'unrecognized_keys') {
    const known =
      issue.inst instanceof z.ZodObject ? ` The fields are ${Object.keys(issue.inst.shape).join(', ')}.` : '';
    return `There is no field ${issue.keys.map((key) => JSON.stringify(key)).join(' or ')}.${known}`;
  }
  if (issue.code === 'invalid_type') {
    if (issue.input === undefined || issue.input === null) return 'a value is needed';
    return `must be ${KINDS[issue.expected] ?? issue.expected}`;
  }
  if (issue.code !== 'too_small' && issue.code !== 'too_big') return undefined;
  const edge = issue.code === 'too_small' ? `at least ${issue.minimum}` : `at most ${issue.maximum}`;
  if (issue.origin === 'array') return `the length of this list must be ${edge}`;
  return typeof issue.input === 'number' && issue.inclusive ? `must be ${edge}` : undefined;
}

function toDiagnostics(issue: Issue, parent: readonly PropertyKey[]): Diagnostic[] {
  const steps = [...parent, ...issue.path];
  const inner = issue.code === 'invalid_union' ? likeliest(issue.errors) : undefined;
  if (inner) return inner.flatMap((cause) => toDiagnostics(cause, steps));
  const path = [...steps, ...(issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [])].join('.');
  const tooBig = issue.code === 'too_big';
  const given =
    (tooBig || issue.code === 'too_small') && typeof issue.input === 'number' ? `, not ${issue.input}` : '';
  const message = `${path || 'The request'}: ${issue.message}${given}`;
  return [{ severity: 'error', code: tooBig ? 'limit-exceeded' : 'invalid-value', message, path }];
}

/** Checks a request and fills in its defaults. Throws a `Refusal` that names each fault. */
export function parseRequest<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input, { reportInput: true, error: plainly });
  if (parsed.success) return parsed.data;
  throw new Refusal(parsed.error.issues.flatMap((issue) => toDiagnostics(issue, [])));
}
