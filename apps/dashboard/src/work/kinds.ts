import type { RequestOf, ResultOf, StoredWork, WorkKind, WorkStatus } from '@quintain/contracts';
import { path } from '../api/client';

export type WorkOf<Kind extends WorkKind> = StoredWork<ResultOf<Kind>> & { request: RequestOf<Kind> };

/** A page's address is the API's, without `/v1`. Only suite runs differ: the API keeps those under their suite. */
export const KINDS: Readonly<Record<WorkKind, { label: string; collection: string }>> = {
  simulation: { label: 'Simulation', collection: '/simulations' },
  sweep: { label: 'Sweep', collection: '/sweeps' },
  compare: { label: 'Comparison', collection: '/comparisons' },
  solve: { label: 'Solve', collection: '/solves' },
  optimize: { label: 'Optimization', collection: '/optimizations' },
  weights: { label: 'Stat weights', collection: '/weights' },
  tune: { label: 'Tuning', collection: '/tunings' },
  audit: { label: 'Audit', collection: '/audits' },
  suite: { label: 'Suite run', collection: '/runs' },
};

export function pageOf({ kind, id }: Pick<StoredWork, 'kind' | 'id'>): string {
  return KINDS[kind].collection + path`/${id}`;
}

export function isUnfinished(status: WorkStatus): boolean {
  return status === 'queued' || status === 'running';
}
