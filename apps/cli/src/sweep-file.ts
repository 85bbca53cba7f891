import { parseWritten } from '@quintain/catalog';
import { parseRequest, sweepRequestSchema, type SweepRequest } from '@quintain/contracts';
import { Refusal } from '@quintain/model';
import { readTextFile } from '@quintain/runtime';
import { overridesOf } from './pack-input';
import type { StudyOptions } from './study-options';

export interface SweepOptions extends StudyOptions {
  readonly precision?: string;
  readonly top?: number;
}

function parseFile(file: string): SweepRequest {
  const written = parseWritten(readTextFile(file), file);
  try {
    return parseRequest(sweepRequestSchema, written);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.diagnostics.map((diagnostic) => ({ ...diagnostic, file })));
  }
}

/** The file's sweep, with the command's options over it. */
export function readSweep(file: string, options: SweepOptions): SweepRequest {
  const sweep = parseFile(file);
  const { seed = sweep.seed, top = sweep.top } = options;
  const { iterations, precision } = (options.iterations ?? options.precision) === undefined ? sweep : options;
  const set = { ...sweep.set, ...overridesOf(options) };
  return parseRequest(sweepRequestSchema, { ...sweep, seed, top, iterations, precision, set });
}
