import { setFlagsFromString } from 'node:v8';

/**
 * They only steer the optimizer, so no result depends on them. They hold for the whole process.
 * V8 complains on standard error of a flag that it lacks, so each must exist in every supported Node.
 */
const FLAGS = [
  // The resolver is many small functions, and V8 would stop inlining them long before a hit is resolved.
  '--max-inlined-bytecode-size-cumulative=14000',
  '--max-inlined-bytecode-size-absolute=30000',
  '--max-inlined-bytecode-size-small=100',
  '--min-inlining-frequency=0.06',
  // That makes optimizing dear, so it is kept smaller.
  '--no-turbo-loop-peeling',
];

let tuned = false;

/** Must come before a thread's first fight, even a pilot: code that is already optimized stays as it is. */
export function tuneForFights(): void {
  if (tuned) return;
  tuned = true;
  for (const flag of FLAGS) setFlagsFromString(flag);
}
