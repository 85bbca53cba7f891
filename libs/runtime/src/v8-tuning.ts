// These flags only steer the optimizer, so no result depends on them. They hold for the whole process, and only for
// code that is optimized from then on. V8 complains on standard error of a flag that it lacks.
import { setFlagsFromString } from 'node:v8';

/** Later ones have a cheaper tier for code that is only lukewarm, and lack these flags. */
const onNode20 = (...flags: string[]): string[] => (process.versions.node.startsWith('20.') ? flags : []);

/** How much of a function must run before it is looked at, and how much longer a large one waits than a small one. */
function patience(bytes: number, allowance: number): string[] {
  return onNode20(
    `--interrupt-budget=${bytes}`,
    `--bytecode-size-allowance-per-tick=${allowance}`,
    '--max-bytecode-size-for-early-opt=0',
  );
}

/** It would have a fight's loop compiled twice over, for no gain. */
const NO_PEELING = '--no-turbo-loop-peeling';

/** The resolver is many small functions, and V8 would stop inlining them long before a hit is resolved. */
const LIGHT_INLINING = '--max-inlined-bytecode-size-cumulative=3000';

const FLAGS = {
  // For a study's first step. A resolver that is compiled from its few fights leaves a long crowd run 5% to 10% slower.
  first: [LIGHT_INLINING, NO_PEELING, ...patience(500_000, 150)],
  light: [LIGHT_INLINING, NO_PEELING, ...patience(250_000, 10_000)],
  // Fights run about a fifth faster than with `light`, after up to a second more of the optimizer's time.
  full: [
    '--max-inlined-bytecode-size-cumulative=14000',
    '--max-inlined-bytecode-size-absolute=30000',
    '--max-inlined-bytecode-size-small=100',
    '--min-inlining-frequency=0.06',
    NO_PEELING,
    ...patience(250_000, 150),
  ],
};

export type Tuning = keyof typeof FLAGS;

let current: Tuning | undefined;

/** Nothing replaces `full`. */
export function tuneOptimizer(level: Tuning): void {
  if (current === level || current === 'full') return;
  current = level;
  for (const flag of FLAGS[level]) setFlagsFromString(flag);
}
