import { setFlagsFromString } from 'node:v8';

let tuned = false;

/**
 * The resolver is many small functions, and V8 by default stops inlining them long before a hit is resolved.
 * These flags only steer the optimizer, so no result depends on them.
 */
export function tuneForFights(): void {
  if (tuned) return;
  tuned = true;
  setFlagsFromString('--max-inlined-bytecode-size=1000');
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=12000');
  setFlagsFromString('--max-inlined-bytecode-size-absolute=30000');
  setFlagsFromString('--max-inlined-bytecode-size-small=100');
  setFlagsFromString('--min-inlining-frequency=0.06');
  setFlagsFromString('--no-turbo-loop-peeling');
}
