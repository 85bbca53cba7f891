// Decides which calls get a thread. A fight cannot be paused, so instead of making short calls wait behind it, a call
// that runs long stops counting against them. Each then has a thread, and the operating system shares out the cores.

/** A call that has run this long is a long one. */
export const LONG_CALL_SECONDS = 1;
/** For short calls, and again for long ones: threads beyond the usual number, for owners that would have none. */
export const SPARE_THREADS = 2;
/** A spare thread may have to be started, which is not worth it for a wait as short as this. */
const SPARE_AFTER_SECONDS = 0.1;
const TICK_MILLISECONDS = 100;

export interface CallTerms {
  /** Whom the call is for, such as a study. No owner keeps another from a thread. By default a call is its own. */
  readonly owner?: unknown;
  /** Rejects the call with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Whether it is expected to be long. */
  readonly isLong?: boolean;
  /**
   * For a caller that can try again later. A long call then waits no longer than this for a thread, and one that
   * proves long is stopped if there are too many such. Either way it is rejected with `NoThread`.
   */
  readonly patienceSeconds?: number;
}

export class NoThread extends Error {}

interface Call {
  readonly owner: unknown;
  readonly patienceSeconds: number | undefined;
  isLong: boolean;
  /** When it began to wait, and then when it began to run. */
  since: number;
  start(): void;
  stop(reason: unknown): void;
}

const now = (): number => performance.now() / 1000;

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
    const { owner = {}, isLong = false, patienceSeconds } = terms;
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
        isLong,
        patienceSeconds,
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

  private dispatch(): void {
    this.noticeLongCalls();
    let [short, long] = [this.peers(false), this.peers(true)];
    const longOwners = new Set(long.map(({ owner }) => owner));
    for (const call of this.waiting) {
      // An owner's calls are much alike, and finding out costs a second of a short call's thread.
      call.isLong ||= longOwners.has(call.owner);
      if (this.hasThread(call, call.isLong ? long : short)) {
        this.waiting.delete(call);
        this.running.add(call);
        call.since = now();
        call.start();
        [short, long] = [this.peers(false), this.peers(true)];
      } else if (call.isLong && now() - call.since >= (call.patienceSeconds ?? Infinity)) {
        call.stop(new NoThread());
      }
    }
    this.tickWhileBusy();
  }

  private hasThread({ owner, since }: Call, peers: readonly Call[]): boolean {
    if (peers.length < this.threads) return true;
    if (peers.length >= this.threads + SPARE_THREADS || now() - since < SPARE_AFTER_SECONDS) return false;
    return peers.every((peer) => peer.owner !== owner);
  }

  private noticeLongCalls(): void {
    for (const call of this.running) {
      if (call.isLong || now() - call.since < LONG_CALL_SECONDS) continue;
      if (this.longCalls < this.threads + SPARE_THREADS) call.isLong = true;
      else if (call.patienceSeconds !== undefined) call.stop(new NoThread());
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
