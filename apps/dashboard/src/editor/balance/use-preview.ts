import type { PreviewEvent, PreviewPair, PreviewRequest } from '@quintain/contracts';
import { useEffect, useState } from 'react';
import { ApiError, path, send } from '../../api/client';
import { eventsOf } from '../../api/events';
import { isOutage, pause, RETRY_MILLISECONDS } from '../pause';

/** Short enough to feel immediate, and long enough that a drag does not start fights at every pixel. */
const SETTLE_MILLISECONDS = 50;

export type Outcome = Extract<PreviewEvent, { kind: 'change' | 'refused' }>;

export interface PreviewRow extends PreviewPair {
  /** Absent until the pair is first fought. */
  readonly outcome?: Outcome;
  /** Whether the outcome is that of the edits as they are now. */
  readonly fresh: boolean;
}

export interface Preview {
  readonly rows: readonly PreviewRow[];
  readonly unreached: number;
  readonly omitted: number;
  readonly done: boolean;
  readonly error?: unknown;
}

/** `asked` and `terms` say what this is a preview of: with the edits, and without. */
type State = Preview & { readonly asked?: string; readonly terms?: string };

const keyOf = ({ build, encounter }: PreviewPair): string => JSON.stringify([build, encounter]);

/** A new plan keeps the figures of the last for its pairs, marked stale, so that the table does not blink. */
function withEvent(state: State, event: PreviewEvent, asked: string, terms: string): State {
  if (event.kind === 'done') return { ...state, done: true };
  if (event.kind === 'plan') {
    const earlier = new Map(state.terms === terms ? state.rows.map((row) => [keyOf(row), row.outcome]) : []);
    const rows = event.pairs.map((pair) => ({ ...pair, outcome: earlier.get(keyOf(pair)), fresh: false }));
    return { asked, terms, rows, unreached: event.unreached, omitted: event.omitted, done: false };
  }
  const rows = state.rows.map((row) =>
    keyOf(row) === keyOf(event) ? { ...row, outcome: event, fresh: true } : row,
  );
  return { ...state, rows };
}

const STOPPED = 'The service stopped before these fights ended.';
const NOTHING: State = { rows: [], unreached: 0, omitted: 0, done: false };

/** Follows the preview of these edits. Closing the stream of an earlier one is what stops its fights. */
export function usePreview(
  version: string,
  wanted: Omit<PreviewRequest, 'seed'>,
): Preview & { retry: () => void } {
  const [state, setState] = useState(NOTHING);
  const [attempt, setAttempt] = useState(0);
  const body = JSON.stringify(wanted);
  const terms = JSON.stringify({ ...wanted, edits: undefined, version });
  const asked = `${attempt} ${version} ${body}`;

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const follow = async (): Promise<void> => {
      await pause(SETTLE_MILLISECONDS, signal);
      const response = await send('POST', path`/v1/content/${version}/preview`, JSON.parse(body), signal);
      for await (const event of eventsOf<PreviewEvent>(response)) {
        signal.throwIfAborted();
        setState((earlier) => withEvent(earlier, event, asked, terms));
        if (event.kind === 'done') return;
      }
      throw new ApiError(STOPPED, 0);
    };
    const followAgain = async (error: unknown): Promise<void> => {
      if (signal.aborted) return;
      // A stream that breaks off fails with the browser's own TypeError.
      const isAway = isOutage(error) || error instanceof TypeError;
      setState({ ...NOTHING, asked, error: error instanceof TypeError ? new ApiError(STOPPED, 0) : error });
      if (isAway) await pause(RETRY_MILLISECONDS, signal).then(follow).catch(followAgain);
    };
    follow().catch(followAgain);
    return () => controller.abort();
  }, [asked, body, terms, version]);

  const retry = (): void => setAttempt(attempt + 1);
  if (state.asked === asked) return { ...state, retry };
  const rows = state.terms === terms ? state.rows.map((row) => ({ ...row, fresh: false })) : [];
  return { ...NOTHING, rows, retry };
}
