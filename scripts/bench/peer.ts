import { fileURLToPath } from 'node:url';
import type { Workload } from './workloads';

export interface PeerKit {
  readonly workload: Workload;
  readonly dps: number;
  readonly stdev: number;
  /** Fights a CPU-second, on one thread. */
  readonly rate: number;
}

function kit(build: string, dps: number, stdev: number, rate: number): PeerKit {
  const content = fileURLToPath(new URL(`../../examples/kits/${build}.yaml`, import.meta.url));
  return { workload: { content, build, encounter: 'boss' }, dps, stdev, rate };
}

/** What wowsims/classic gives for the same fights, and how fast it plays them on the machine of docs/performance.md. */
export const PEER_KITS = [
  kit('warrior', 307.66, 23.84, 2618),
  kit('mage', 456.89, 34.98, 8699),
  kit('warlock', 367.25, 22.73, 6007),
];
