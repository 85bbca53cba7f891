import type { DraftCheck, PackEdit } from '@quintain/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { path, post } from '../../api/client';
import { pause } from '../pause';

/** Typing pauses at least this long before the draft is checked. */
const CHECK_AFTER_MILLISECONDS = 250;

/** While a newer draft is checked, the last one's diagnostics stay, so that they do not flicker. */
export function useCheck(
  version: string,
  edits: readonly PackEdit[],
): { data?: DraftCheck; error: Error | null } {
  return useQuery({
    queryKey: ['check', version, JSON.stringify(edits)],
    queryFn: async ({ signal }) => {
      await pause(CHECK_AFTER_MILLISECONDS, signal);
      return post<DraftCheck>(path`/v1/content/${version}/check`, { edits }, signal);
    },
    enabled: edits.length > 0,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  });
}
