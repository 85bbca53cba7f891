import type { Explanation } from '@quintain/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import { withQuery } from '../api/client';
import { useAnswer } from '../api/queries';
import type { Overrides } from '../work/terms';

interface Explained {
  readonly content: string;
  readonly build: string;
  readonly set: Overrides;
  readonly level?: number;
  readonly against?: string;
}

export function explainPage({ set, ...rest }: Explained & { source?: string }): string {
  return withQuery('/explain', { ...rest, set: Object.keys(set).length > 0 ? JSON.stringify(set) : null });
}

/** `content` is a version. */
export function useExplanation(asked: Explained & { with?: string[] }): UseQueryResult<Explanation> {
  return useAnswer('/v1/explanations', asked);
}
