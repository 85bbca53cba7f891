import { QueryClient, useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import { ApiError, get, post } from './client';

function mayPass(error: Error): boolean {
  return error instanceof ApiError && (error.status === 0 || error.status === 503);
}

export const queryClient = new QueryClient({
  defaultOptions: {
    // The service is often on this very machine, so being offline is no reason to wait.
    queries: { networkMode: 'always', retry: (failures, error) => failures < 2 && mayPass(error) },
    mutations: { networkMode: 'always' },
  },
});

export type GetOptions<Answer> = Omit<UseQueryOptions<Answer>, 'queryKey' | 'queryFn'>;

/** Reads an address of the API. The address is the query's key. */
export function useGet<Answer>(address: string, options?: GetOptions<Answer>): UseQueryResult<Answer> {
  return useQuery({ queryKey: [address], queryFn: ({ signal }) => get<Answer>(address, signal), ...options });
}

/** Asks a question about a version, whose answer never changes, and that is too long for an address. */
export function useAnswer<Answer>(
  address: string,
  body: object,
  options?: GetOptions<Answer>,
): UseQueryResult<Answer> {
  return useQuery({
    queryKey: [address, body],
    queryFn: ({ signal }) => post<Answer>(address, body, signal),
    staleTime: 'static',
    ...options,
  });
}
