import { distinct } from './lists';

export const DIAGNOSTIC_CODES = [
  'syntax',
  'duplicate-id',
  'invalid-value',
  'missing-unit',
  'unknown-reference',
  'cap-exceeded',
  'limit-exceeded',
  'unknown-field',
  'unknown-class',
  'identity-overridden',
  'rounded',
  'support-locked',
  'no-effect',
  'starved',
  'stack-limit',
  'never-used',
  'no-damage',
  'party-died',
  'precision-not-reached',
  'no-provenance',
] as const;
export type DiagnosticCode = (typeof DIAGNOSTIC_CODES)[number];

/** The steps to a value in a pack: its section, its entry's id, and then fields and list positions. */
export type Path = readonly (string | number)[];

/** Lines and columns count from 1. */
export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

export interface Diagnostic extends Place {
  readonly severity: 'error' | 'warning';
  readonly code: DiagnosticCode;
  readonly message: string;
  /** Dotted, as `--set` takes it: `supports.brute_force.modifiers.0.more`. */
  readonly path: string;
}

/** Equal for two reports of one fault. */
export function diagnosticKey({ code, path, message }: Diagnostic): string {
  return JSON.stringify([code, path, message]);
}

export function withoutRepeats(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return distinct(diagnostics, diagnosticKey);
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some((diagnostic) => diagnostic.severity === 'error');
}

/** Bad input. The command exits 2 and the API answers 4xx; a job that throws it is not retried. */
export class Refusal extends Error {
  constructor(readonly diagnostics: readonly Diagnostic[]) {
    super(diagnostics.find((diagnostic) => diagnostic.severity === 'error')?.message);
    this.name = 'Refusal';
  }

  static of(code: DiagnosticCode, path: string, message: string): Refusal {
    return new Refusal([{ severity: 'error', code, message, path }]);
  }
}

/** For bad input that spoils only a part of the work. */
export function orRefusal<Value>(attempt: () => Value): Value | Refusal {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
