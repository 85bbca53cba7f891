export interface Elapsed {
  /** Of the whole process, so with the optimizer's threads. */
  readonly cpuSeconds: number;
  readonly wallSeconds: number;
}

/** Returns the function that reads it. */
export function startStopwatch(): () => Elapsed {
  const [started, cpuBefore] = [performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(cpuBefore);
    return { cpuSeconds: (user + system) / 1e6, wallSeconds: (performance.now() - started) / 1000 };
  };
}
