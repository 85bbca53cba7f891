/** Loading a thread, before it fights. */
const LOAD_SECONDS = 0.3;
/** A new thread's warm-up also slows the others, and its first job keeps them waiting. */
const WARM_UP_MARGIN = 2;
/** Before this much fighting, nothing is known of the warm-up. */
const FIRST_LOOK_SECONDS = 0.45;
/** The optimizer can be at work this long, on a pack with many mechanics. */
const LONGEST_WARM_UP_SECONDS = 2;
/** While the process takes more cores than this, the optimizer is at work. */
const QUIET_CORES = 1.25;
/** Work that has not been timed gets threads if it is expected to take this long. */
const SURELY_LONG_SECONDS = 4;
/** Between jobs of this length, the thread deals out others and draws progress. A shorter one tells less of the pace. */
export const SHORT_JOB_SECONDS = 0.03;

export interface JobTime {
  readonly expectedSeconds: number;
  readonly seconds: number;
  readonly cpuSeconds: number;
}

/** Learns from one thread's jobs how fast it fights, and whether more threads would repay their warm-up. */
export class Pacer {
  /** Real seconds for each expected one, in the latest jobs. */
  pace = 1;
  /** CPU seconds for each real one, in the latest jobs. */
  private cores = 2;
  private seconds = 0;
  private cpuSeconds = 0;
  private secondsOfEarlierWaves = 0;

  startWave(): void {
    this.secondsOfEarlierWaves = this.seconds;
  }

  note({ expectedSeconds, seconds, cpuSeconds }: JobTime): void {
    const weight = Math.min(1, seconds / SHORT_JOB_SECONDS) / 2;
    this.pace += weight * (seconds / expectedSeconds - this.pace);
    this.cores += weight * (cpuSeconds / seconds - this.cores);
    this.seconds += seconds;
    this.cpuSeconds += cpuSeconds;
  }

  isWorthThreads(expectedSeconds: number): boolean {
    const isWarm = this.seconds >= LONGEST_WARM_UP_SECONDS;
    const isQuiet = this.seconds >= FIRST_LOOK_SECONDS && this.cores < QUIET_CORES;
    if (!isWarm && !isQuiet) return expectedSeconds > SURELY_LONG_SECONDS;
    // Until the warm-up is surely over, a slow pace may be its doing, and it may have taken all the time so far.
    const pace = isWarm ? this.pace : Math.min(1, this.pace);
    const warmUp = Math.min(this.cpuSeconds, LONGEST_WARM_UP_SECONDS);
    // A study that has come far in small waves most likely has as far to go.
    const ahead = Math.max(expectedSeconds * pace, this.secondsOfEarlierWaves);
    return ahead > LOAD_SECONDS + WARM_UP_MARGIN * warmUp;
  }
}
