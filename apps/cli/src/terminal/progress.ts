import { whole } from '@quintain/wording';
import { blocks } from './charts';

const REDRAW_MILLISECONDS = 100;
const WIDEST_BAR = 30;
const ROOM_FOR_TEXT = 24;

/** Does the work under a progress bar on standard error, if that is a terminal. */
export async function withProgress<Value>(
  work: (onProgress: (share: number) => void) => Promise<Value>,
): Promise<Value> {
  const stream = process.stderr;
  if (!stream.isTTY || process.env.TERM === 'dumb') return work(() => undefined);

  const started = performance.now();
  let done = 0;
  const draw = (): void => {
    const width = Math.max(1, Math.min(WIDEST_BAR, stream.columns - ROOM_FOR_TEXT));
    const elapsed = whole((performance.now() - started) / 1000);
    stream.write(`\r  ${blocks(done, width).padEnd(width, '·')} ${Math.floor(100 * done)}%  ${elapsed}s`);
    stream.clearLine(1);
  };
  const timer = setInterval(draw, REDRAW_MILLISECONDS);
  try {
    return await work((share) => (done = share));
  } finally {
    clearInterval(timer);
    stream.cursorTo(0);
    stream.clearLine(0);
  }
}
