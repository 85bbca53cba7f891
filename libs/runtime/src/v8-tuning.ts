// These flags only steer the optimizer, so no result depends on them. They hold for the whole process, and only for
// code that is optimized from then on. V8 complains on standard error of a flag that it lacks.
import { setFlagsFromString } from 'node:v8';

/** Node 20 would optimize code that is only lukewarm. Later ones have a cheaper tier for that, and lack the flag. */
function patience(bytes: number): string[] {
  return process.versions.node.startsWith('20.') ? [`--interrupt-budget=${bytes}`] : [];
}

/** Each of these would have a fight's loop compiled twice over, for no gain. */
const ONCE = ['--no-turbo-loop-peeling', '--no-use-osr'];

/** The resolver is many small functions, and V8 would stop inlining them long before a hit is resolved. */
const FLAGS = {
  light: ['--max-inlined-bytecode-size-cumulative=3000', ...ONCE, ...patience(500_000)],
  // Fights run about a fifth faster than with `light`, after up to a second more of the optimizer's time.
  full: [
    '--max-inlined-bytecode-size-cumulative=14000',
    '--max-inlined-bytecode-size-absolute=30000',
    '--max-inlined-bytecode-size-small=100',
    '--min-inlining-frequency=0.06',
    ...ONCE,
    ...patience(250_000),
  ],
};

let current: keyof typeof FLAGS | undefined;

/** Tuning only ever rises. */
export function tuneOptimizer(level: keyof typeof FLAGS): void {
  if (current === level || current === 'full') return;
  current = level;
  for (const flag of FLAGS[level]) setFlagsFromString(flag);
}
