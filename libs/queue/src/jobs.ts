import { ENGINE_VERSION } from '@quintain/model';
import type { JobsOptions, WorkerOptions } from 'bullmq';

// Each engine version has queues of its own, so that workers of two versions can run side by side.
export const STEP_QUEUE = `steps-${ENGINE_VERSION}`;
export const FIGHT_QUEUE = `fights-${ENGINE_VERSION}`;
/** Shared by all versions, so that a schedule outlives an upgrade. */
export const SCHEDULE_QUEUE = 'schedules';

/** A job only points at rows in Postgres. This one judges a wave that has been fought, and plans the next. */
export interface StepJob {
  readonly workId: string;
  readonly wave: number;
}

export interface FightJob extends StepJob {
  readonly index: number;
}

/** A finished job is removed at once, so that its id can be queued again if Postgres still calls for it. */
export const JOB_OPTIONS = {
  attempts: 4,
  backoff: { type: 'exponential', delay: 250 },
  removeOnComplete: true,
  removeOnFail: true,
} as const satisfies JobsOptions;

/** No fight runs on the event loop that renews locks, so a short lock is safe, and a crash costs little. */
export const WORKER_OPTIONS = {
  // A processor starts its worker once it has set the concurrency.
  autorun: false,
  lockDuration: 10_000,
  stalledInterval: 3_000,
  maxStalledCount: 5,
} as const satisfies Partial<WorkerOptions>;

/** Past this, large studies take turns wave by wave, and a new one cannot shut out an old one. */
const LAST_PRIORITY = 9;
/** For a first step that the API had no time to check, and that may well be long. Other steps have no priority, and go first. */
export const UNCHECKED_PRIORITY = 1;

/** Work yields to work that has had fewer batches, so a lone simulation passes a sweep. Lower goes first. */
export function priorityOf(earlierBatches: number): number {
  return Math.min(LAST_PRIORITY, 1 + Math.floor(Math.log2(1 + earlierBatches)));
}

/** A job that holds a thread for seconds waits behind all ordinary ones, and behind those that are not half as long. */
export function priorityOfLongJob(seconds: number): number {
  return LAST_PRIORITY + 1 + Math.floor(Math.log2(Math.max(1, seconds)));
}

/** How long a job is known to take at least. */
export function secondsAtPriority(priority: number): number {
  return priority > LAST_PRIORITY ? 2 ** (priority - LAST_PRIORITY - 1) : 0;
}
