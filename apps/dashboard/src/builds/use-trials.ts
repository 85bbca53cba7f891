import type { Trial, TrialEvent, TrialsRequest } from '@quintain/contracts';
import { useEffect, useState } from 'react';
import { ApiError, path, send } from '../api/client';
import { eventsOf } from '../api/events';

/** What all of a page's trials share. */
export type Bout = Pick<TrialsRequest, 'build' | 'encounter' | 'metric' | 'set' | 'iterations' | 'level'> & {
  readonly version: string;
  /** The party that the build fights in, if it does not fight alone. */
  readonly party?: string;
};

export interface Trials {
  /** By their place among those asked for. */
  readonly results: ReadonlyMap<number, Trial>;
  readonly isDone: boolean;
  readonly error?: unknown;
}

const NOTHING: Trials = { results: new Map(), isDone: false };

/** Follows these trials as they are fought. Closing the stream of earlier ones is what stops their fights. */
export function useTrials({ version, party, ...bout }: Bout, trials: TrialsRequest['trials']): Trials {
  const [state, setState] = useState<Trials & { asked?: string }>(NOTHING);
  const body = JSON.stringify({ ...bout, build: party ?? bout.build, trials });
  const asked = version + body;
  const isEmpty = trials.length === 0;

  useEffect(() => {
    if (isEmpty) return;
    const controller = new AbortController();
    const { signal } = controller;
    const results = new Map<number, Trial>();
    const follow = async (): Promise<void> => {
      const response = await send('POST', path`/v1/content/${version}/trials`, JSON.parse(body), signal);
      for await (const event of eventsOf<TrialEvent>(response)) {
        signal.throwIfAborted();
        if (event.kind === 'trial') results.set(event.index, event);
        setState({ asked, results: new Map(results), isDone: event.kind === 'done' });
        if (event.kind === 'done') return;
      }
      throw new ApiError('The service stopped before these fights ended.', 0);
    };
    follow().catch((error: unknown) => signal.aborted || setState({ asked, results, isDone: true, error }));
    return () => controller.abort();
  }, [asked, body, isEmpty, version]);

  return state.asked === asked ? state : { ...NOTHING, isDone: isEmpty };
}
