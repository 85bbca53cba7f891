import type { SweepDigest, SweepLayout } from '@quintain/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import { path } from '../api/client';
import { useGet } from '../api/queries';

export function useLayout(id: string): UseQueryResult<SweepLayout> {
  return useGet(path`/v1/sweeps/${id}/layout`, { staleTime: 'static' });
}

/** The cells of one build in one encounter are a run of indexes. */
export function spanOf(
  { builds, encounters, axes }: SweepLayout,
  build: string,
  encounter = '',
): { from: number; count: number } {
  const count = axes.reduce((cells, { size }) => cells * size, 1);
  const place =
    builds.indexOf(build) * Math.max(1, encounters.length) + Math.max(0, encounters.indexOf(encounter));
  return { from: place * count, count };
}

export function useDigest(id: string): UseQueryResult<SweepDigest> {
  return useGet(path`/v1/sweeps/${id}/digest`);
}
