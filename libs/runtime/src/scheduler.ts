// Decides which calls get a thread. A fight cannot be paused, so instead of making short calls wait behind it, a call
// that runs long stops counting against them. Each then has a thread, and the operating system shares out the cores.

/** A call that has run this long counts as long, if there is room among the long ones. */
const LONG_SECONDS = 1;
/** A call of this length may run only as a long one. */
const VERY_LONG_SECONDS = 4;
/** For short calls, and again for long ones: threads beyond the usual number, for owners that would have none. */
export const SPARE_THREADS = 2;
/** A spare thread may have to be started, which is not worth it for a wait as short as this. */
const SPARE_AFTER_SECONDS = 0.1;
const TICK_MILLISECONDS = 100;

export interface CallTerms {
  /**
   * Whom the call is for, such as a study. No owner has more than the usual number of threads, or keeps another
   * from having one. By default a call is its own.
   */
  readonly owner?: unknown;
  /** Rejects the call with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly expectedSeconds?: number;
  /** For a caller that can come back later: a call that would wait behind long ones is rejected with `NoThread`. */
  readonly canReturn?: boolean;
}

export class NoThread extends Error {
  /** `seconds` is how long the call would take, as far as its terms and its owner's other calls tell. */
  constructor(readonly seconds: number) {
    super('No thread is free for a long call.');
  }
}

interface Call extends Required<Omit<CallTerms, 'signal'>> {
  isLong: boolean;
  /** When it began to wait, and then when it began to run. */
  since: number;
  start(): void;
  stop(reason: unknown): void;
}

const now = (): number => performance.now() / 1000;
const ageOf = ({ since }: Call): number => now() - since;

export class Scheduler {
  private readonly waiting = new Set<Call>();
  private readonly running = new Set<Call>();
  private ticker: NodeJS.Timeout | undefined;

  constructor(private readonly threads: number) {}

  get mostThreads(): number {
    return 2 * (this.threads + SPARE_THREADS);
  }

  get longCalls(): number {
    return this.peers(true).length;
  }

  /** Does `work` in its turn. It is given a signal to stop, and keeps its thread until it has. */
  run<Value>(terms: CallTerms, work: (stop: AbortSignal) => Promise<Value>): Promise<Value> {
    const { owner = {}, expectedSeconds = 0, canReturn = false } = terms;
    const stop = new AbortController();
    // A signal of its own, so that many calls do not pile listeners on one.
    const signal = AbortSignal.any(terms.signal ? [terms.signal, stop.signal] : [stop.signal]);
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const onAbort = (): void => {
        this.waiting.delete(call);
        reject(signal.reason as Error);
      };
      const onEnd = (): void => {
        signal.removeEventListener('abort', onAbort);
        this.running.delete(call);
        this.dispatch();
      };
      const call: Call = {
        owner,
        expectedSeconds,
        canReturn,
        isLong: expectedSeconds >= VERY_LONG_SECONDS,
        since: now(),
        start: () => void work(signal).finally(onEnd).then(resolve, reject),
        stop: (reason) => stop.abort(reason),
      };
      signal.addEventListener('abort', onAbort, { once: true });
      this.waiting.add(call);
      this.dispatch();
    });
  }

  private peers(isLong: boolean): Call[] {
    return [...this.running].filter((call) => call.isLong === isLong);
  }

  private callsOf(owner: unknown): Call[] {
    return [...this.running].filter((call) => call.owner === owner);
  }

  private dispatch(): void {
    this.noticeLongCalls();
    for (const call of this.waiting) {
      if (this.hasThread(call)) {
        this.waiting.delete(call);
        this.running.add(call);
        call.since = now();
        call.start();
      } else if (call.canReturn) {
        const slowest = Math.max(0, ...this.callsOf(call.owner).map(ageOf));
        if (call.isLong || slowest >= LONG_SECONDS)
          call.stop(new NoThread(Math.max(slowest, call.expectedSeconds)));
      }
    }
    this.tickWhileBusy();
  }

  private hasThread(call: Call): boolean {
    const held = this.callsOf(call.owner).length;
    if (held >= this.threads) return false;
    const peers = this.peers(call.isLong).length;
    if (peers < this.threads) return true;
    const needsSpare = held === 0 && (call.isLong || ageOf(call) >= SPARE_AFTER_SECONDS);
    return needsSpare && peers < this.threads + SPARE_THREADS;
  }

  private noticeLongCalls(): void {
    for (const call of this.running) {
      if (call.isLong || ageOf(call) < LONG_SECONDS) continue;
      if (this.longCalls < this.threads + SPARE_THREADS) call.isLong = true;
      else if (call.canReturn && ageOf(call) >= VERY_LONG_SECONDS) call.stop(new NoThread(ageOf(call)));
    }
  }

  private tickWhileBusy(): void {
    if (this.running.size > 0) {
      this.ticker ??= setInterval(() => this.dispatch(), TICK_MILLISECONDS).unref();
    } else {
      clearInterval(this.ticker);
      this.ticker = undefined;
    }
  }
}
