import { loadCatalog, parsePack, writtenEntry, type PackCatalog, type Suite } from '@quintain/catalog';
import type { SuiteSummary } from '@quintain/contracts';
import { Refusal, type Written } from '@quintain/model';
import type { StoredPack } from '@quintain/store';
import { catalogOf } from '../packs/catalog-of';

export interface PackSuites {
  readonly suites: SuiteSummary[];
  /** Whether the section itself could not be read, so that any suite may be missing. */
  readonly unreadable: boolean;
}

/** A faulty suite with a sound schedule still runs on it, so that its fault is reported. */
function scheduleOfFaulty(catalog: PackCatalog, id: string): Suite['schedule'] {
  const { schedule } = (writtenEntry(catalog, 'suites', id).merged ?? {}) as { schedule?: Written };
  if (schedule === undefined) return undefined;
  return loadCatalog(parsePack({ 'pack.json': JSON.stringify({ suites: { alone: { schedule } } }) })).suite(
    'alone',
  )?.schedule;
}

function summaryOf(catalog: PackCatalog, id: string): SuiteSummary {
  const suite = catalog.suite(id);
  return {
    id,
    baseline: suite?.baseline ?? null,
    schedule: (suite ? suite.schedule : scheduleOfFaulty(catalog, id)) ?? null,
    diagnostics: [...catalog.diagnosticsOf('suites', id)],
  };
}

export function readSuites(pack: StoredPack): PackSuites {
  try {
    const catalog = catalogOf(pack);
    return {
      suites: catalog.definedIds('suites').map((id) => summaryOf(catalog, id)),
      unreadable: catalog.pack.diagnostics.some(({ path }) => path === 'suites'),
    };
  } catch (error) {
    // A stored pack may be one that only an earlier release could read.
    if (error instanceof Refusal) return { suites: [], unreadable: true };
    throw error;
  }
}
