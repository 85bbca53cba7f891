import type { Page, RefMove } from '@quintain/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { get, path, withQuery } from '../../api/client';
import { dateTime, shortVersion } from '../../ui/format';

const ORIGINS = new Map([
  ['editor', 'Saved in the editor'],
  ['api', 'Uploaded or moved'],
  ['folder', 'From the folder'],
  ['accept', 'A run was accepted'],
  ['starter', 'The starter pack'],
]);

export function originOf({ origin }: RefMove): string {
  return ORIGINS.get(origin) ?? origin;
}

export function describeMove(move: RefMove): string {
  return `${shortVersion(move.version)} · ${dateTime(move.movedAt)} · ${move.message?.slice(0, 40) ?? originOf(move)}`;
}

/** A page of a ref's moves, read again whenever the ref is at another `version`. */
export function useMovesPage(
  ref: string,
  version: string | undefined,
  cursor?: string | null,
): ReturnType<typeof useQuery<Page<RefMove>>> {
  const address = withQuery(path`/v1/refs/${ref}/moves`, { cursor });
  return useQuery({
    queryKey: [address, version],
    queryFn: ({ signal }) => get<Page<RefMove>>(address, signal),
    enabled: version !== undefined,
    placeholderData: keepPreviousData,
  });
}

export function useMoves(ref: string, version: string | undefined): RefMove[] {
  return useMovesPage(ref, version).data?.items ?? [];
}
