import type { DraftCheck, PackEdit } from '@quintain/contracts';
import { diagnosticKey, type Diagnostic } from '@quintain/model';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { path, post } from '../../api/client';
import { AFTER_TYPING, pause, UNTIL_REACHED } from '../pause';

export function checkEdits(
  version: string,
  edits: readonly PackEdit[],
  signal?: AbortSignal,
): Promise<DraftCheck> {
  return post(path`/v1/content/${version}/check`, { edits }, signal);
}

export function errorsNotIn(known: readonly Diagnostic[], found: readonly Diagnostic[]): Diagnostic[] {
  const keys = new Set(known.map(diagnosticKey));
  return found.filter(
    (diagnostic) => diagnostic.severity === 'error' && !keys.has(diagnosticKey(diagnostic)),
  );
}

export interface Check {
  readonly data?: DraftCheck;
  /** `data` is of an earlier draft. */
  readonly isPlaceholderData: boolean;
  readonly error: Error | null;
}

/** While a newer draft is checked, the last one's diagnostics stay, so that they do not flicker. */
export function useCheck(version: string, edits: readonly PackEdit[]): Check {
  return useQuery({
    queryKey: ['check', version, JSON.stringify(edits)],
    queryFn: async ({ signal }) => {
      await pause(AFTER_TYPING, signal);
      return checkEdits(version, edits, signal);
    },
    enabled: edits.length > 0,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
    ...UNTIL_REACHED,
  });
}
