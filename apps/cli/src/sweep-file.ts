import { WrittenDocument } from '@quintain/catalog';
import { parseRequest, sweepRequestSchema, type SweepRequest } from '@quintain/contracts';
import { Refusal, type Diagnostic, type Place, type Written } from '@quintain/model';
import { readTextFile } from '@quintain/runtime';
import { overridesOf } from './pack-input';
import type { StudyOptions } from './study-options';

export interface SweepOptions extends StudyOptions {
  readonly precision?: string;
  readonly top?: number;
}

/** Gives each of a refusal's diagnostics a place, unless it has one. */
function placed(error: unknown, placeOf: (diagnostic: Diagnostic) => Place | undefined): unknown {
  if (!(error instanceof Refusal)) return error;
  return new Refusal(
    error.diagnostics.map((found) => (found.file ? found : { ...found, ...placeOf(found) })),
  );
}

const SETTINGS = new Set(['iterations', 'seed', 'top', 'choose', 'provenance', 'level']);
const NAMES = new Set(['builds', 'encounters', 'encounter', 'among', 'supportsOf', 'itemsIn', 'rivals']);
const NESTED = new Set(['', 'axes', 'rows']);

/** As in a pack, the field decides what its text means: `1e4` is a number of fights, and `7` may be an id. */
function asRequest(value: Written, field = ''): Written {
  if (Array.isArray(value)) return value.map((item: Written) => asRequest(item, field));
  if (typeof value === 'number') return NAMES.has(field) ? String(value) : value;
  if (typeof value === 'string' && SETTINGS.has(field)) {
    if (/^(true|false)$/i.test(value)) return value.toLowerCase() === 'true';
    return value.trim() !== '' && Number.isFinite(Number(value)) ? Number(value) : value;
  }
  if (typeof value !== 'object' || value === null || !NESTED.has(field)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, asRequest(inner, name)]));
}

export class SweepFile {
  private readonly document: WrittenDocument;
  private readonly sweep: SweepRequest;

  constructor(file: string) {
    this.document = new WrittenDocument(readTextFile(file), file);
    try {
      this.sweep = parseRequest(sweepRequestSchema, asRequest(this.document.written));
    } catch (error) {
      throw placed(error, ({ path }) => ({ file, ...this.document.locate(path.split('.')) }));
    }
  }

  /** The file's sweep, with the command's options over it. */
  request(options: SweepOptions = {}): SweepRequest {
    const { sweep } = this;
    const { seed = sweep.seed, top = sweep.top } = options;
    const { iterations, precision } =
      (options.iterations ?? options.precision) === undefined ? sweep : options;
    const set = { ...sweep.set, ...overridesOf(options) };
    return parseRequest(sweepRequestSchema, {
      ...sweep,
      seed,
      top,
      iterations,
      precision,
      level: options.level,
      set,
    });
  }

  /** A study names an axis, or a path or an id of the pack. This finds where the file says it. */
  withLines(error: unknown): unknown {
    const { document } = this;
    return placed(error, ({ code, path }) => {
      if (path.startsWith('axes.')) return document.locate(path.split('.'));
      const id = path.slice(path.indexOf('.') + 1);
      return document.find(path) ?? (code === 'unknown-reference' ? document.find(id) : undefined);
    });
  }
}
