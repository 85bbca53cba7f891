import { loadCatalog, packVersion, parseOverride, parsePack, type PackCatalog } from '@quintain/catalog';
import { atLevel, LEVEL_PATH, Refusal, type Diagnostic, type Written } from '@quintain/model';
import { readPackFiles, STARTER_PACK } from '@quintain/runtime';
import type { PackOptions } from './options';

export interface PackText {
  readonly version: string;
  readonly files: Record<string, string>;
}

export async function readPack(path = STARTER_PACK): Promise<PackText> {
  const files = await readPackFiles(path);
  return { version: packVersion(files), files };
}

export function overridesOf({ set = [], level }: PackOptions): Record<string, Written> {
  const overrides = Object.fromEntries(set.map((text) => parseOverride(text)));
  if (level !== undefined && LEVEL_PATH in overrides)
    throw Refusal.of('invalid-value', 'level', `Give --level or --set ${LEVEL_PATH}, not both.`);
  return { ...overrides, ...atLevel(level) };
}

export async function readCatalog(options: PackOptions): Promise<PackCatalog> {
  return loadCatalog(parsePack(await readPackFiles(options.content ?? STARTER_PACK)), overridesOf(options));
}

export function asErrors(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return diagnostics.map((diagnostic) => ({ ...diagnostic, severity: 'error' }));
}

/** Under `--strict`, an answer that carries a warning is refused. */
export function enforceStrict({ strict }: PackOptions, warnings: readonly Diagnostic[]): void {
  if (strict && warnings.length > 0) throw new Refusal(asErrors(warnings));
}
