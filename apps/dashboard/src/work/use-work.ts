import type { WorkKind } from '@quintain/contracts';
import { useQueryClient, type Query, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { path } from '../api/client';
import { useGet } from '../api/queries';
import { isUnfinished, type WorkOf } from './kinds';

const POLL_MILLISECONDS = 400;

export const workAddress = (id: string): string => path`/v1/work/${id}`;

/** Keeps work up to date until it ends, and with it every query whose address holds its id, such as its cells. */
export function useWork<Kind extends WorkKind>(id: string): UseQueryResult<WorkOf<Kind>> {
  const client = useQueryClient();
  const query = useGet<WorkOf<Kind>>(workAddress(id), {
    refetchInterval: ({ state }) =>
      state.data && isUnfinished(state.data.status) ? POLL_MILLISECONDS : false,
  });
  const { status, progress } = query.data ?? {};
  const wasUnfinished = useRef(false);
  useEffect(() => {
    const parts = {
      predicate: (part: Query) => String(part.queryKey[0]).includes(`/${id}/`) && !part.isStatic(),
    };
    const unfinished = status !== undefined && isUnfinished(status);
    if (unfinished) void client.invalidateQueries(parts, { cancelRefetch: false });
    // An answer that is still on its way may be from before the end.
    else if (wasUnfinished.current)
      void client.cancelQueries(parts).then(() => client.invalidateQueries(parts));
    wasUnfinished.current = unfinished;
  }, [client, id, status, progress]);
  return query;
}
