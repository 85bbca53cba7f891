import { startStopwatch } from '@quintain/runtime';

/** A process that has had less of a core than this is starved, and its slowness is no fault of the request. */
const LEAST_CORES = 0.8;
const POLL_MILLISECONDS = 50;

export class TimeIsUp extends Error {}

/** Gives `work` a signal that aborts with `hangUp`, or with `TimeIsUp`. On an overloaded machine, time runs slower. */
export async function withTimeLimit<Value>(
  seconds: number,
  hangUp: AbortSignal,
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const [elapsed, limit] = [startStopwatch(), new AbortController()];
  const timer = setInterval(() => {
    const { wallSeconds, cpuSeconds } = elapsed();
    if (Math.min(wallSeconds, cpuSeconds / LEAST_CORES) >= seconds) limit.abort(new TimeIsUp());
  }, POLL_MILLISECONDS);
  try {
    return await work(AbortSignal.any([hangUp, limit.signal]));
  } finally {
    clearInterval(timer);
  }
}
