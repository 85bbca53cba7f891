import { ApiError } from '../api/client';

/** Waits, and then throws if what was waiting is no longer wanted. */
export async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}

/** Typing pauses at least this many milliseconds before the service is asked about the draft. */
export const AFTER_TYPING = 250;
export const RETRY_MILLISECONDS = 2_000;

/** Options for a query that is asked again for as long as the service is away. */
export const UNTIL_REACHED = {
  refetchInterval: ({ state }: { state: { error: Error | null } }): number | false =>
    isOutage(state.error) && RETRY_MILLISECONDS,
};

export function isOutage(error: unknown): boolean {
  return error instanceof ApiError && [0, 502, 503, 504].includes(error.status);
}
