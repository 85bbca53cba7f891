import type { StoredWork, WorkError, WorkKind, WorkStatus } from '@quintain/contracts';
import type { Work as WorkRow } from './generated/client';

export const UNFINISHED: WorkStatus[] = ['queued', 'running'];

export const PROGRESS_COLUMNS = {
  status: true,
  progressBefore: true,
  progressAfter: true,
  pendingBatches: true,
  waveBatches: true,
} as const;

export function progressOf(row: Pick<WorkRow, keyof typeof PROGRESS_COLUMNS>): number {
  if (row.status === 'done') return 1;
  const fought = row.waveBatches === 0 ? 0 : 1 - row.pendingBatches / row.waveBatches;
  return Math.min(1, row.progressBefore + fought * (row.progressAfter - row.progressBefore));
}

export function toStoredWork(row: Omit<WorkRow, 'result'> & Partial<WorkRow>): StoredWork {
  return {
    id: row.id,
    kind: row.kind as WorkKind,
    title: row.title,
    startedBy: row.startedBy,
    status: row.status,
    progress: progressOf(row),
    engine: row.engine,
    content: row.contentVersion,
    ref: row.ref,
    packs: JSON.parse(row.packs) as Record<string, string>,
    request: JSON.parse(row.request),
    createdAt: row.createdAt.toISOString(),
    startedAt: row.startedAt?.toISOString() ?? null,
    finishedAt: row.finishedAt?.toISOString() ?? null,
    headline: JSON.parse(row.headline ?? 'null') as StoredWork['headline'],
    result: JSON.parse(row.result ?? 'null'),
    error: JSON.parse(row.error ?? 'null') as WorkError | null,
  };
}
